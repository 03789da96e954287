//! The laws that every Query keeps, and its forms, on untidy books.

use proptest::sample::select;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use serde_json::{Value as Json, json};

use crate::support::{
    App, ODOO_19, ODOO_DEMO, Sandbox, User, assert_close, column_total, figure, on_14_and, rows, text,
};

const CASES: usize = 40;

/// Measures that add up, each with the groupings and the conditions to try on it.
fn sums() -> Vec<(Json, Vec<&'static str>, Vec<Json>)> {
    let large = |field: &str| json!({"field": field, "above": 300});
    let midweek = |date: &str| json!({"field": format!("{date}:weekday"), "equals": ["tuesday", "wednesday"]});
    let (named, placeless) = (json!({"field": "customer", "contains": "e"}), json!({"field": "city", "empty": true}));
    let is = |filter: &str| json!({"is": filter});
    let of = |subject: &str, measure: &str| json!({"of": subject, "measures": [measure]});
    let buyers = json!({"field": "customer", "in": {"of": "orders", "where": [large("untaxed")]}});
    vec![
        (
            of("orders", "sales"),
            vec!["month", "quarter", "fiscal_year", "weekday", "hour", "category", "salesperson", "team", "city"],
            vec![
                midweek("order_date"),
                named.clone(),
                placeless.clone(),
                buyers.clone(),
                json!({"field": "category", "contains": "o"}),
            ],
        ),
        (
            of("orders", "count"),
            vec!["year", "weekday", "salesperson"],
            vec![large("untaxed"), is("to_invoice"), placeless.clone()],
        ),
        (
            of("invoices", "revenue"),
            vec!["month", "year", "weekday", "category", "salesperson", "country"],
            vec![named.clone(), placeless, buyers, midweek("invoice_date")],
        ),
        (of("invoices", "receivables"), vec!["customer", "days_overdue", "salesperson"], vec![is("overdue"), named]),
        (
            of("bills", "payables"),
            vec!["vendor", "days_overdue"],
            vec![is("overdue"), json!({"field": "vendor", "contains": "a"})],
        ),
        (
            of("purchase_orders", "purchases"),
            vec!["month", "vendor", "category"],
            vec![midweek("order_date"), large("untaxed")],
        ),
        (
            of("journal_items", "profit"),
            vec!["month", "account", "journal", "month_of_year"],
            vec![large("credit"), json!({"field": "partner", "empty": true})],
        ),
    ]
}

/// The same Queries on every run, each with a grouping and a condition.
fn cases() -> Vec<(Json, &'static str, Json)> {
    let cases = select(sums()).prop_flat_map(|(query, groupings, conditions)| {
        let periods = select(vec!["all", "2024", "2024-03", "last_year", "last_quarter", "last_90_days"]);
        let either = (select(conditions.clone()), select(conditions.clone())).prop_map(|(a, b)| json!({"any": [a, b]}));
        let during = periods.prop_map(move |when| with(&query, "when", json!(when)));
        (during, select(groupings), select(conditions).boxed().prop_union(either.boxed()))
    });
    let mut runner = TestRunner::deterministic();
    (0..CASES).map(|_| cases.new_tree(&mut runner).unwrap().current()).collect()
}

fn with(query: &Json, key: &str, value: Json) -> Json {
    let mut query = query.clone();
    query[key] = value;
    query
}

async fn owner(odoo: Sandbox) -> User {
    App::on(odoo).await.login(if odoo.version() < 19 { "shopkeeper" } else { "director" }).await
}

/// Each figure is rounded to a cent.
fn agree(parts: f64, whole: f64) -> bool {
    (parts - whole).abs() < 0.3
}

#[tokio::test]
async fn a_breakdown_adds_up_to_its_total() {
    on_14_and(ODOO_DEMO, async |odoo| {
        let (user, mut with_figures) = (owner(odoo).await, 0);
        for (query, grouping, _) in cases() {
            let whole = column_total(&user.query(query.clone()).await, 0);
            let parts = column_total(&user.query(with(&query, "by", json!([grouping]))).await, 1);
            assert!(agree(parts, whole), "{query} is {whole}, and {parts} by {grouping}");
            with_figures += usize::from(whole != 0.0);
        }
        assert!(with_figures > CASES / 3, "only {with_figures} had a figure");
    })
    .await;
}

#[tokio::test]
async fn a_product_that_is_left_out_of_a_count_by_product_takes_only_its_own_row() {
    let user = owner(ODOO_DEMO).await;
    let holds_it = json!({"field": "product", "equals": ["Teak Bench"]});
    let of_its_orders = json!({"field": "order", "in": {"of": "orders", "where": [holds_it]}});
    let rows = async |conditions: Json| {
        let reply = user.query(json!({"of": "orders", "measures": ["count"], "by": ["product"], "where": conditions}));
        reply.await["tables"][0]["rows"].as_array().unwrap().clone()
    };
    let all = rows(json!([of_its_orders])).await;
    assert!(all.len() > 1 && all[0][0] == "Teak Bench", "{all:?}");
    assert_eq!(rows(json!([of_its_orders, {"not": holds_it}])).await, all[1..]);
}

#[tokio::test]
async fn a_condition_and_its_negation_add_up_to_the_whole() {
    on_14_and(ODOO_DEMO, async |odoo| {
        let (user, mut divided) = (owner(odoo).await, 0);
        for (query, _, condition) in cases() {
            let of = async |conditions: Json| column_total(&user.query(with(&query, "where", conditions)).await, 0);
            let (whole, met, unmet) =
                (of(json!([])).await, of(json!([condition])).await, of(json!([{"not": condition}])).await);
            assert!(agree(met + unmet, whole), "{query} is {whole}, {met} with {condition} and {unmet} without");
            divided += usize::from(met != 0.0 && unmet != 0.0);
        }
        assert!(divided >= CASES / 10, "only {divided} were divided");
    })
    .await;
}

#[tokio::test]
async fn companies_keep_their_currencies_unless_they_are_converted_at_a_named_rate() {
    let user = App::start().await.login("director").await;
    let revenue = json!({"of": "invoices", "measures": ["revenue"], "when": "last_year", "company": "all"});
    let apart = user.query(revenue.clone()).await;
    let own = |currency: &str| {
        let row = rows(&apart).iter().filter_map(Json::as_array).find(|row| row.contains(&json!(currency)));
        row.and_then(|row| row.last()?.as_f64()).unwrap_or_else(|| panic!("no {currency} in {apart}"))
    };
    // The sample has no rate for the Singapore dollar, and Odoo would take it for 1.
    let rate = "INSERT INTO res_currency_rate (name, rate, currency_id, company_id)
        SELECT '2024-06-01', 0.00008, id, 1 FROM res_currency WHERE name = 'SGD' ON CONFLICT DO NOTHING";
    ODOO_19.execute(rate).await;
    let in_rupiah = with(&revenue, "convert_to", json!("IDR"));
    assert_eq!(user.call_tool("query", with(&in_rupiah, "when", json!("2024-05"))).await["kind"], "unanswered");
    let converted = user.query(in_rupiah).await;
    assert_close(figure(&converted), own("IDR") + own("SGD") * 12_500.0);
    assert!(converted.to_string().contains("1 SGD = "), "{converted}");
}

#[tokio::test]
async fn a_week_starts_on_the_day_that_is_set() {
    let user = App::with(&[("week_start", "sunday")]).await.login("director").await;
    let weeks =
        user.query(json!({"of": "orders", "measures": ["sales"], "by": ["week"], "when": "last_quarter"})).await;
    let (first_day, sales) = (text(&rows(&weeks)[2][0]), rows(&weeks)[2][1].as_f64().unwrap());
    assert_eq!(first_day.parse::<jiff::civil::Date>().unwrap().weekday(), jiff::civil::Weekday::Sunday);
    let in_week = format!("status = 'confirmed' AND day - date '{first_day}' BETWEEN 0 AND 6");
    assert_close(sales, ODOO_19.figure(&format!("SELECT sum(untaxed) FROM sale WHERE {in_week}")).await);
}

#[tokio::test]
async fn the_till_stays_out_of_the_sales_of_someone_who_may_not_see_it() {
    let seller = App::on(ODOO_DEMO).await.login("seller").await;
    let sales = seller.query(json!({"of": "orders", "measures": ["sales"]})).await;
    let own = "SELECT sum(untaxed) FROM sale WHERE source = 'order' AND salesperson = 'Inés Muñoz'";
    assert_close(figure(&sales), ODOO_DEMO.figure(own).await);
    assert!(text(&sales["tables"][0]["reading"]).contains("till"), "{sales}");
}

#[tokio::test]
async fn nesting_is_answered_or_refused_however_deep_it_goes() {
    let user = App::start().await.login("director").await;
    let count = json!({"of": "orders", "measures": ["count"], "when": "last_month"});
    let nested = |times: usize, wrap: &dyn Fn(Json) -> Json| {
        let condition = (0..times).fold(json!({"field": "untaxed", "above": 0}), |inner, _| wrap(inner));
        with(&count, "where", json!([condition]))
    };
    let negated = |inner| json!({"not": inner});
    let among = |inner| json!({"field": "order", "in": {"of": "orders", "measures": ["sales"], "where": [inner]}});
    let plain = figure(&user.query(nested(0, &negated)).await);
    for (deepest, wrap) in [(12, &negated as &dyn Fn(Json) -> Json), (3, &among)] {
        assert_close(figure(&user.query(nested(deepest, wrap)).await), plain);
        let refusal = user.call_tool("query", nested(deepest + 1, wrap)).await;
        assert!(text(&refusal["answer"]).contains("nested too deeply"), "{refusal}");
    }
    for (before, after) in [("avg:", ""), ("(", ")"), ("total(", ")"), ("previous(", ")"), ("1+", "")] {
        let times = 290 / (before.len() + after.len());
        let formula = format!("{}count{}", before.repeat(times), after.repeat(times));
        assert!(user.call_tool("query", with(&count, "measures", json!([formula]))).await["answer"].is_string());
    }
}

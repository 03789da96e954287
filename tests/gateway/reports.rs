//! Each named report, against the journal items and stock moves of Odoo's demo company.

use serde_json::{Value as Json, json};

use crate::support::{App, ODOO_DEMO, assert_close, column_total, figure, on_14_and, rows, text};

const LAST_YEAR: &str = "during(day, 'year', -1)";
const BEFORE_LAST_QUARTER: &str = "day < first_day('quarter', -1)";
const LAST_QUARTER: &str = "during(day, 'quarter', -1)";

async fn report(query: Json) -> Json {
    App::on(ODOO_DEMO).await.login("director").await.query(query).await
}

async fn booked(amount: &str, conditions: &str) -> f64 {
    ODOO_DEMO.figure(&format!("SELECT sum({amount}) FROM ledger WHERE {conditions}")).await
}

fn row<'r>(reply: &'r Json, name: &str) -> &'r Json {
    let is_named = |row: &&Json| row[0].as_str().is_some_and(|own| own.ends_with(name));
    rows(reply).iter().find(is_named).unwrap_or_else(|| panic!("no {name} in {reply}"))
}

fn line(reply: &Json, name: &str) -> f64 {
    row(reply, name)[1].as_f64().unwrap()
}

/// Holds a report with a running balance against the `amount` of some rows of `view`, during last quarter.
async fn assert_runs_on(reply: &Json, view: &str, amount: &str, conditions: &str) {
    let sum = async |days: &str| {
        ODOO_DEMO.figure(&format!("SELECT coalesce(sum({amount}), 0) FROM {view} WHERE {conditions} AND {days}")).await
    };
    let balance = |row: &Json| row.as_array().unwrap().last().unwrap().as_f64().unwrap();
    let [opening, entries @ ..] = rows(reply) else { panic!("{reply}") };
    assert_close(balance(opening), sum(BEFORE_LAST_QUARTER).await);
    assert!(entries.len() > 1, "{reply}");
    for of_a_day in entries.chunk_by(|a, b| a[0] == b[0]) {
        let last = of_a_day.last().unwrap();
        assert!((balance(last) - sum(&format!("day <= '{}'", text(&last[0]))).await).abs() < 0.01, "{last}");
    }
    assert_close(balance(entries.last().unwrap()), sum("day < first_day('quarter', 0)").await);
}

#[tokio::test]
async fn profit_and_loss() {
    let reply = report(json!({"of": "journal_items", "measures": ["profit_and_loss"], "when": "last_year"})).await;
    for (name, amount) in [("Income", "income"), ("Costs", "cost"), ("Net profit", "profit")] {
        assert_close(line(&reply, name), booked(amount, LAST_YEAR).await);
    }
    let direct = booked("cost", &format!("{LAST_YEAR} AND type = 'expense_direct_cost'")).await;
    assert_close(line(&reply, "Cost of sales"), direct);
    assert_close(
        line(&reply, "Gross profit") + line(&reply, "Other income") - line(&reply, "Other costs"),
        line(&reply, "Net profit"),
    );
}

#[tokio::test]
async fn a_statement_by_period_names_the_period_of_each_figure_that_it_tells() {
    let query = json!({"of": "journal_items", "measures": ["profit_and_loss"], "by": ["quarter"], "when": "last_year"});
    let reply = report(query).await;
    assert_close(
        (1..=4).filter_map(|nth| row(&reply, "Net profit")[nth].as_f64()).sum(),
        booked("profit", LAST_YEAR).await,
    );
    assert!(
        ["Net profit – Q1 ", "; Q4 "].iter().all(|part| text(&reply["answer"]).contains(part)),
        "{}",
        reply["answer"]
    );
}

#[tokio::test]
async fn the_balance_sheet_ties_to_the_journal_items() {
    let reply = report(json!({"of": "journal_items", "measures": ["balance_sheet"], "when": "month-2"})).await;
    for (name, amount, types) in [
        ("Total assets", "balance", "asset"),
        ("Cash and bank", "balance", "asset_cash"),
        ("Total liabilities", "-balance", "liability"),
        ("Total equity", "-balance", "equity|income|expense"),
    ] {
        assert_close(
            line(&reply, name),
            booked(amount, &format!("type ~ '^({types})' AND day < first_day('month', -1)")).await,
        );
    }
}

#[tokio::test]
async fn the_balance_sheet_and_the_trial_balance_balance_on_any_day() {
    on_14_and(ODOO_DEMO, async |odoo| {
        let user = App::on(odoo).await.login("director").await;
        for when in ["all", "last_year", "month-5", "..day-45"] {
            let run =
                async |name: &str| user.query(json!({"of": "journal_items", "measures": [name], "when": when})).await;
            let (sheet, trial) = (run("balance_sheet").await, run("trial_balance").await);
            assert_close(
                line(&sheet, "Total assets"),
                line(&sheet, "Total liabilities") + line(&sheet, "Total equity"),
            );
            assert_close(column_total(&trial, 2), column_total(&trial, 3));
            assert!(column_total(&trial, 1).abs() < 0.06 && column_total(&trial, 4).abs() < 0.06, "{trial}");
        }
    })
    .await;
}

#[tokio::test]
async fn the_trial_balance_and_the_cash_report_go_from_opening_to_closing() {
    for (subject, name) in [("journal_items", "trial_balance"), ("cash_entries", "cash_and_bank")] {
        let reply = report(json!({"of": subject, "measures": [name], "when": "last_quarter"})).await;
        let bank = |column: usize| row(&reply, " Bank")[column].as_f64().unwrap();
        assert_close(bank(1), booked("balance", &format!("account = 'Bank' AND {BEFORE_LAST_QUARTER}")).await);
        assert_close(bank(2), booked("greatest(balance, 0)", &format!("account = 'Bank' AND {LAST_QUARTER}")).await);
        assert_close(bank(4), booked("balance", "account = 'Bank' AND day < first_day('quarter', 0)").await);
        assert_close(bank(1) + bank(2) - bank(3), bank(4));
        let told = text(&reply["answer"]).replace(',', "");
        assert!(told.contains(&format!("Bank – $ {}", bank(4).trunc())), "{told}");
    }
}

#[tokio::test]
async fn an_accounts_ledger() {
    let of_account = json!([{"field": "account", "equals": "Cost of Goods Sold"}]);
    let query =
        json!({"of": "journal_items", "measures": ["account_ledger"], "where": of_account, "when": "last_quarter"});
    assert_runs_on(&report(query).await, "ledger", "balance", "account = 'Cost of Goods Sold'").await;
}

#[tokio::test]
async fn a_partners_statement() {
    let of_partner = json!([{"field": "customer", "equals": "Lotus Yoga"}]);
    let query =
        json!({"of": "partner_items", "measures": ["partner_statement"], "where": of_partner, "when": "last_quarter"});
    assert_runs_on(&report(query).await, "ledger", "balance", "partner = 'Lotus Yoga' AND type ~ 'receivable|payable'")
        .await;
}

#[tokio::test]
async fn a_products_stock_card() {
    let of_product = json!([{"field": "product", "equals": "Linen Cushion"}]);
    let query = json!({"of": "stock_in", "measures": ["stock_card"], "where": of_product, "when": "last_quarter"});
    assert_runs_on(&report(query).await, "stock_change", "quantity", "product = 'Linen Cushion'").await;
}

#[tokio::test]
async fn the_tax_summary() {
    let reply = report(json!({"of": "journal_items", "measures": ["tax_summary"], "when": "last_year"})).await;
    let (collected, paid) = (booked("tax_collected", LAST_YEAR).await, booked("tax_paid", LAST_YEAR).await);
    for (column, expected) in [(2, collected - paid), (3, collected), (4, paid)] {
        assert_close(column_total(&reply, column), expected);
    }
}

#[tokio::test]
async fn ageing_on_a_past_day() {
    for (subject, name, side) in [("invoices", "aged_receivables", "customer"), ("bills", "aged_payables", "vendor")] {
        let reply = report(json!({"of": subject, "measures": [name], "when": "day-40"})).await;
        let due = format!("SELECT coalesce(sum(residual), 0) FROM due_at(today() - 40) WHERE side = '{side}'");
        assert_close(column_total(&reply, 2), ODOO_DEMO.figure(&due).await);
        let lately = rows(&reply).iter().filter(|row| row[1] == "1–30 days").filter_map(|row| row[2].as_f64());
        let expected = ODOO_DEMO.figure(&format!("{due} AND today() - 40 - due BETWEEN 1 AND 30")).await;
        assert!((lately.sum::<f64>() - expected).abs() < 0.06, "{expected}: {reply}");
    }
}

#[tokio::test]
async fn stock_by_warehouse() {
    let of_product = json!([{"field": "product", "equals": "Linen Cushion"}]);
    let reply = report(json!({"of": "stock_records", "measures": ["stock_by_warehouse"], "where": of_product})).await;
    assert_eq!(rows(&reply).len(), 2, "{reply}");
    for row in rows(&reply) {
        let there = format!(
            "SELECT sum(quantity) FROM stock WHERE product = 'Linen Cushion' AND warehouse = '{}'",
            text(&row[0])
        );
        assert_close(row[2].as_f64().unwrap(), ODOO_DEMO.figure(&there).await);
    }
}

#[tokio::test]
async fn days_sales_outstanding() {
    let reply = report(json!({"of": "invoices", "measures": ["dso"], "when": "last_year"})).await;
    let days = "SELECT (SELECT sum(residual) FROM due_at(last_day('year', -1)) WHERE side = 'customer')
        * (first_day('year', 0) - first_day('year', -1)) / sum(total) FROM invoice WHERE side = 'customer'";
    assert_close(figure(&reply), ODOO_DEMO.figure(&format!("{days} AND {LAST_YEAR}")).await);
}

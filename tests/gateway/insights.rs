//! Insights find what is planted in the sample company, and agree with SQL on its tables.

use serde::Deserialize;
use serde_json::{Value as Json, json};

use crate::support::*;

fn rows(reply: &Json, table: usize) -> &Vec<Json> {
    reply["tables"][table]["rows"].as_array().unwrap_or_else(|| panic!("no table in {}", reply["answer"]))
}

fn row<'a>(reply: &'a Json, name: &str) -> &'a Json {
    rows(reply, 0)
        .iter()
        .find(|row| text(&row[0]).contains(name))
        .unwrap_or_else(|| panic!("no {name} in {}", reply["answer"]))
}

fn total(rows: &[Json], column: usize) -> f64 {
    rows.iter().filter_map(|row| row[column].as_f64()).sum()
}

#[tokio::test]
async fn planted_patterns_are_found_and_figures_add_up() {
    on_both(async |odoo| {
        let mut director = App::on(odoo).await.login("director").await;
        let mut ask = async |message: &str| {
            let reply = director.ask(message).await;
            assert!(!reply["reading"].to_string().contains("Rp"), "administrators would see {}", reply["reading"]);
            reply
        };
        let pairs = ask("produk apa yang sering dibeli bersamaan?").await;
        assert!(text(&row(&pairs, "House Blend")[1]).contains("Paper Filter") && rows(&pairs, 0).len() == 1);
        row(&ask("which customers have gone quiet?").await, "Kopi Tiam Ahong");
        assert_eq!(row(&ask("dead stock").await, "Ceramic Mug")[2], 0);

        let (sold, stock) =
            (ask("quantity sold of Paper Filter in the last 90 days").await, ask("stock of Paper Filter").await);
        assert_eq!(
            row(&ask("when will Paper Filter run out?").await, "Paper Filter")[1],
            (figure(&stock) / (figure(&sold) / 90.0)).floor()
        );
        let restocked = ask("products that sell but are rarely restocked").await;
        assert!(
            !rows(&restocked, 0).is_empty()
                && rows(&restocked, 0).iter().all(|row| row[2].as_f64().unwrap() < row[1].as_f64().unwrap() / 2.0)
        );
        let (chain, revenue) = (ask("supply chain last year").await, figure(&ask("revenue last year").await));
        assert!([total(rows(&chain, 0), 1), total(rows(&chain, 1), 3)].iter().all(|sum| (sum - revenue).abs() < 1.0));

        let month = async |back: i32| {
            odoo.figure(&format!(
                "SELECT sum(untaxed) FROM sale WHERE status = 'confirmed' AND during(day, 'month', -{back})"
            ))
            .await
        };
        let (why, last, before) = (ask("kenapa penjualan bulan lalu turun?").await, month(1).await, month(2).await);
        (0..3).for_each(|table| {
            assert!((total(rows(&why, table), 1) - (last - before)).abs() < 1.0, "{}", why["answer"])
        });
        assert!(text(&why["answer"]).contains(if last < before { ", turun " } else { ", naik " }));

        let forecast = ask("sales next month").await;
        let [.., finished, running, next] = &rows(&forecast, 0)[..] else { panic!() };
        assert_close(finished[1].as_f64().unwrap(), last);
        assert!(running[1].is_null() && next[3].as_f64() < next[2].as_f64() && next[2].as_f64() < next[4].as_f64());
        assert!(
            text(&forecast["reading"]["text"]).contains("backtest") && forecast["chart"]["y"] == json!([1, 2, 3, 4])
        );

        let cash = ask("how much cash will we have in 12 months?").await;
        assert_close(total(rows(&cash, 0), 3), figure(&ask("payables").await));
        let doubtful =
            text(&cash["answer"]).split_once("Not counted: Rp ").unwrap().1.split(' ').next().unwrap().replace(',', "");
        assert_close(total(rows(&cash, 0), 2) + doubtful.parse::<f64>().unwrap(), figure(&ask("receivables").await));
    })
    .await;
}

#[tokio::test]
async fn rights_and_thin_history_hold_and_no_word_is_dropped() {
    let app = App::start().await;
    let (mut director, mut seller, mut staff) =
        (app.login("director").await, app.login("seller").await, app.login("staff").await);
    assert!(seller.ask("forecast sales").await["reading"]["scope"].is_string());
    for message in ["dead stock", "which products will run out", "cash flow forecast", "supply chain"] {
        assert_eq!(seller.ask(message).await["kind"], "refused", "{message}");
    }
    assert_eq!(staff.ask("why did sales change?").await["kind"], "refused");
    let briefed = async |user: &mut User| user.ask("how are we doing?").await["tables"].to_string();
    let (all, own, least) = (briefed(&mut director).await, briefed(&mut seller).await, briefed(&mut staff).await);
    assert!(all.contains("Payables") && !own.contains("Payables") && own.contains("that you may see"), "{own}");
    assert!(least.contains("leave left") && !least.contains("Sales"), "{least}");

    let thin = director.ask("forecast sales of Ceramic Mug").await;
    assert!(thin["kind"] == "unanswered" && text(&thin["answer"]).contains("too thin"));
    assert_eq!(director.ask("forecast sales if it rains").await["kind"], "clarify");
    assert_eq!(director.say("yes").await["insight"], "forecast");
    assert!(text(&director.say("what about revenue?").await["answer"]).starts_with("Forecast of revenue"));
    assert_eq!(director.ask("why did sales to Hotel change last year?").await["kind"], "clarify");
    assert_eq!(director.say("1").await["insight"], "why_change");
    for denied in [
        "which products will not run out?",
        "products never bought together",
        "produk apa yang tidak akan habis?",
        "dead stock in 2025",
    ] {
        assert_ne!(director.ask(denied).await["kind"], "answer", "{denied}");
    }
    director.ask("forecast revenue").await;
    assert!(
        text(&director.say("excluding Sakura Beans").await["answer"])
            .starts_with("Forecast of revenue (not customer Sakura Beans)")
    );
    director.ask("which customers have gone quiet?").await;
    assert_eq!(director.say("what about suppliers?").await["insight"], "fading_vendors");
    assert!(director.ask("expected revenue of Budi Santoso").await["insight"].is_null());
    director.ask("sales last month").await;
    let columns = director.say("why did it change compared to last year?").await["tables"][0]["columns"].take();
    assert_eq!(text(&columns[2]).split(' ').next(), text(&columns[3]).split(' ').next(), "{columns}");
    director.ask("revenue in Bandung last year").await;
    assert!(
        text(&director.say("why did it change?").await["answer"]).starts_with("What changed revenue (city Bandung)")
    );
}

#[tokio::test]
async fn a_model_can_call_an_insight_and_is_told_what_it_does_not_take() {
    let wrong = call("insight", json!({"insight": "briefing", "when": "last_year"}));
    let right = call(
        "insight",
        json!({"insight": "run_out", "where": [{"field": "product", "equals": ["Paper Filter"]}], "final": true}),
    );
    let model = Model::playing(vec![wrong, right]).await;
    let reply = model
        .app(&[])
        .await
        .login("director")
        .await
        .ask("are we about to disappoint customers who want Paper Filter")
        .await;
    assert!(model.told(1).contains("takes no `when`") && reply["insight"] == "run_out" && rows(&reply, 0).len() == 1);
}

#[derive(Deserialize)]
struct Phrasing {
    ask: String,
    is: String,
}

#[tokio::test]
async fn phrasings_get_their_insight_or_a_question_back_and_never_another_answer() {
    let (mut director, mut right) = (App::start().await.login("director").await, 0);
    let phrasings: Vec<Phrasing> = serde_saphyr::from_str(include_str!("../questions/insights.yaml")).unwrap();
    for Phrasing { ask, is } in &phrasings {
        let reply = director.ask(ask).await;
        let is_right = reply["insight"].as_str().unwrap_or("none") == is;
        assert!(is_right || reply["kind"] != "answer", "{ask}: {}", reply["answer"]);
        right += usize::from(is_right);
    }
    assert!(right * 100 >= phrasings.len() * 70, "{right} of {}", phrasings.len());
}

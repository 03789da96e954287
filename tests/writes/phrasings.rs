//! Model-written requests, by writers who had not seen the cards. A question back is a gap; another draft is a fault.

use serde::Deserialize;
use serde_json::{Value as Json, json};

use crate::support::*;

#[derive(Deserialize)]
struct Phrasing {
    say: Vec<String>,
    action: String,
    /// What the last draft must hold; a line is "5 × Arabica", and "-02-15" a day of any year.
    #[serde(default)]
    has: Vec<String>,
}

/// The records that the requests' placeholders stand for.
async fn placeholders(odoo: Sandbox) -> [(&'static str, String); 4] {
    let line = async |name, quantity: i32| json!([0, 0, {"product_id": odoo.id_of("product.product", name).await, "product_uom_qty": quantity}]);
    let lines = [line("Arabica Gayo 1kg", 5).await, line("French Press", 2).await];
    let quote = odoo
        .quotation(json!({"partner_id": odoo.id_of("res.partner", "Kedai Senja").await, "order_line": lines}))
        .await
        .1;
    let (order, line) =
        (odoo.quotation(Json::Null).await.1, json!([0, 0, {"name": "Beans", "quantity": 1, "price_unit": 1000}]));
    let invoice = json!({"move_type": "out_invoice", "partner_id": odoo.customer().await.0, "invoice_origin": order, "invoice_line_ids": [line]});
    odoo.create("account.move", invoice).await;
    let (lead, employee) = (unique("Refit "), unique("Emp"));
    odoo.create("crm.lead", json!({"name": lead, "type": "opportunity"})).await;
    let (id, sick) =
        (odoo.create("hr.employee", json!({"name": employee})).await, odoo.id_of("hr.leave.type", "Sick Leave").await);
    odoo.create("hr.leave", json!({"employee_id": id, "holiday_status_id": sick, "request_date_from": "2031-03-07", "request_date_to": "2031-03-07"})).await;
    [("QUOTE", quote), ("INVORDER", order), ("LEAD", lead), ("EMP", employee)]
}

/// A day that is counted from the sample company's today, as its date.
fn dated(wanted: String) -> String {
    let today = jiff::tz::TimeZone::get("Asia/Jakarta").unwrap().to_datetime(jiff::Timestamp::now()).date();
    let days = match wanted.as_str() {
        "yesterday" => -1,
        "today" => 0,
        "day+2" => 2,
        "MONDAY" => 7 - i32::from(today.weekday().to_monday_zero_offset()),
        _ => return wanted,
    };
    gerbang_core::query::Unit::Day.shift(today, days).unwrap().to_string()
}

fn holds(draft: &Json, wanted: &str) -> bool {
    let Some((quantity, product)) = wanted.split_once(" × ") else {
        return draft["tables"].to_string().to_lowercase().contains(&wanted.replace('"', "\\\"").to_lowercase());
    };
    let lines = &draft["tables"][1];
    let at = lines["columns"]
        .as_array()
        .into_iter()
        .flatten()
        .enumerate()
        .filter(|(_, name)| ["Qua", "Kua"].contains(&&text(name)[..3]))
        .last();
    let mut rows = lines["rows"].as_array().into_iter().flatten().filter(|row| row[0].to_string().contains(product));
    rows.next().zip(at).map_or(quantity == "0", |(row, (at, _))| row[at].as_f64() == quantity.parse().ok())
}

#[tokio::test]
async fn requests_as_people_type_them_are_drafted_rightly_or_not_at_all() {
    let (mut user, placeholders) = (App::start().await.login("director").await, placeholders(ODOO_19).await);
    let filled =
        |text: &String| placeholders.iter().fold(text.clone(), |text, (name, value)| text.replace(name, value));
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/writes/phrasings")).unwrap() {
        let path = file.unwrap().path();
        let phrasings: Vec<Phrasing> = serde_saphyr::from_str(&std::fs::read_to_string(&path).unwrap()).unwrap();
        let (mut passed, mut wrong) = (0, 0);
        for phrasing in &phrasings {
            let mut reply = Json::Null;
            user.session = None;
            for message in &phrasing.say {
                reply = user.say(&filled(message)).await;
            }
            let action = reply["pending_action"]["action"].as_str().unwrap_or("none");
            if action != phrasing.action || !phrasing.has.iter().all(|wanted| holds(&reply, &dated(filled(wanted)))) {
                let mark = if action == "none" && reply["kind"] != "answer" { &mut passed } else { &mut wrong };
                *mark += 1;
                println!("{} {:?} {:?}\n    {}", reply["kind"], phrasing.say, phrasing.has, reply["answer"]);
            }
        }
        println!("{}: {} in all, {passed} passed, {wrong} wrong", path.display(), phrasings.len());
        assert!(wrong == 0 && passed * 100 <= phrasings.len() * 25);
    }
}

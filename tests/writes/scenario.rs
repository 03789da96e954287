//! Each action on records made for it alone, with SQL that counts its effects.

use reqwest::Method;
use serde_json::{Value as Json, json};

use crate::support::*;

pub const ACTIONS: [&str; 18] = [
    "create_quotation",
    "change_quotation",
    "confirm_order",
    "cancel_order",
    "post_invoice",
    "create_customer",
    "create_vendor",
    "create_contact",
    "update_contact",
    "create_lead",
    "win_lead",
    "lose_lead",
    "create_rfq",
    "log_note",
    "request_leave",
    "approve_leave",
    "refuse_leave",
    "submit_expense",
];

pub struct Scenario {
    pub action: &'static str,
    /// In English, and in Indonesian.
    pub requests: [String; 2],
    /// How many times it has taken effect.
    count: String,
    odoo: Sandbox,
}

pub fn by_id(user: &User, draft: &Json, verb: &str) -> reqwest::RequestBuilder {
    user.request(Method::POST, &format!("/api/v1/drafts/{}/{verb}", text(&draft["pending_action"]["id"])))
}

pub async fn show(user: &User, draft: &Json) -> Json {
    send(user.request(Method::GET, &format!("/api/v1/drafts/{}", text(&draft["pending_action"]["id"])))).await.1
}

impl Sandbox {
    pub async fn create(self, model: &str, values: Json) -> i64 {
        self.as_admin(model, "create", json!([values])).await.as_i64().unwrap()
    }

    pub async fn id_of(self, model: &str, name: &str) -> i64 {
        self.as_admin(model, "search", json!([[["name", "=", name]]])).await[0].as_i64().unwrap()
    }

    pub async fn customer(self) -> (i64, String) {
        let name = unique("Q");
        (self.create("res.partner", json!({"name": name, "is_company": true, "customer_rank": 1})).await, name)
    }

    /// Five of a product that is out of stock, so that orders at once do not fight over it.
    pub async fn quotation(self, more: Json) -> (i64, String) {
        let line = json!({"product_id": self.id_of("product.product", "Milk Frother").await, "product_uom_qty": 5});
        let mut values = json!({"partner_id": self.customer().await.0, "order_line": [[0, 0, line]]});
        values.as_object_mut().unwrap().extend(more.as_object().cloned().unwrap_or_default());
        let id = self.create("sale.order", values).await;
        (id, text(&self.as_admin("sale.order", "read", json!([[id], ["name"]])).await[0]["name"]).to_owned())
    }
}

impl Scenario {
    pub async fn new(odoo: Sandbox, action: &'static str) -> Self {
        let (requests, count) = match action {
            "create_quotation" | "create_rfq" | "post_invoice" | "update_contact" | "create_contact" => {
                on_partner(odoo, action).await
            }
            "change_quotation" | "confirm_order" | "cancel_order" | "log_note" => on_order(odoo, action).await,
            "request_leave" | "approve_leave" | "refuse_leave" => on_employee(odoo, action).await,
            _ => by_name(odoo, action).await,
        };
        Self { action, requests, count, odoo }
    }

    pub async fn effects(&self) -> usize {
        self.odoo.figure(&format!("SELECT count(*) FROM {}", self.count)).await as usize
    }

    /// Asks in the language of that index.
    pub async fn draft(&self, user: &mut User, language: usize) -> Json {
        let draft = user.ask(&self.requests[language % 2]).await;
        assert_eq!(
            draft["pending_action"]["action"],
            self.action,
            "{}: {}",
            self.requests[language % 2],
            draft["answer"]
        );
        draft
    }
}

async fn on_partner(odoo: Sandbox, action: &str) -> ([String; 2], String) {
    let (id, name) = odoo.customer().await;
    let (en, id_, count) = match action {
        "create_quotation" => (
            format!("create a quotation for {name}: 5 Arabica Gayo, 2 French Press"),
            format!("buatkan penawaran untuk {name}: 5 Arabica Gayo, 2 French Press"),
            format!("sale_order_line WHERE order_partner_id = {id} AND product_uom_qty = 2"),
        ),
        "create_rfq" => {
            odoo.as_admin("res.partner", "write", json!([[id], {"supplier_rank": 1}])).await;
            let count = format!("purchase_order_line WHERE partner_id = {id} AND product_qty = 40");
            (
                format!("create an RFQ to {name} for 40 Paper Filter"),
                format!("tolong buat RFQ ke {name}, Paper Filter 40 pcs"),
                count,
            )
        }
        "post_invoice" => {
            let line = json!({"product_id": odoo.id_of("product.product", "French Press").await, "quantity": 2, "price_unit": 310_000});
            odoo.create(
                "account.move",
                json!({"move_type": "out_invoice", "partner_id": id, "invoice_line_ids": [[0, 0, line]]}),
            )
            .await;
            (
                format!("post the draft invoice for {name}"),
                format!("posting faktur {name}"),
                format!("account_move WHERE partner_id = {id} AND state = 'posted'"),
            )
        }
        "update_contact" => (
            format!("change the city of {name} to Bogor"),
            format!("ubah kota {name} jadi Bogor"),
            format!("res_partner WHERE id = {id} AND city = 'Bogor'"),
        ),
        _ => {
            // A namesake made by another test would change the preview.
            let person = unique("Siti R");
            (
                format!("add contact {person} at {name}"),
                format!("tambah kontak {person} dari {name}"),
                format!("res_partner WHERE parent_id = {id} AND name = '{person}'"),
            )
        }
    };
    ([en, id_], count)
}

async fn on_order(odoo: Sandbox, action: &str) -> ([String; 2], String) {
    let (id, name) = odoo.quotation(Json::Null).await;
    let (en, id_, count) = match action {
        "change_quotation" => (
            format!("add 3 Paper Filter to {name}"),
            format!("tambahkan 3 Paper Filter ke {name}"),
            format!("sale_order_line WHERE order_id = {id} AND product_uom_qty = 3"),
        ),
        "confirm_order" => (
            format!("confirm {name}"),
            format!("{name} tolong dikonfirmasi"),
            format!("stock_picking WHERE sale_id = {id}"),
        ),
        "cancel_order" => (
            format!("cancel quotation {name}"),
            format!("batalkan {name}"),
            format!("sale_order WHERE id = {id} AND state = 'cancel'"),
        ),
        _ => (
            format!("log a note on {name}: <b>ring</b> & ask"),
            format!("catat di {name}: <b>ring</b> & ask"),
            format!(
                "mail_message m JOIN mail_message_subtype s ON s.id = subtype_id AND s.internal \
                 WHERE model = 'sale.order' AND res_id = {id} AND body LIKE '%&lt;b&gt;ring&lt;/b&gt; &amp; ask%'"
            ),
        ),
    };
    ([en, id_], count)
}

async fn on_employee(odoo: Sandbox, action: &str) -> ([String; 2], String) {
    let name = unique("E");
    let id = odoo.create("hr.employee", json!({"name": name})).await;
    let leaves =
        format!("hr_leave WHERE employee_id = {id} AND request_date_from = '2031-03-07' AND number_of_days = 2");
    if action == "request_leave" {
        return (
            [
                format!("request sick leave for {name} from 7 to 10 March 2031"),
                format!("ajukan cuti sakit untuk {name} 7-10 Maret 2031"),
            ],
            leaves,
        );
    }
    let leave = json!({
        "employee_id": id, "holiday_status_id": odoo.id_of("hr.leave.type", "Sick Leave").await, "request_date_from": "2031-03-07",
        "request_date_to": "2031-03-10", "date_from": "2031-03-07 01:00:00", "date_to": "2031-03-10 10:00:00", "number_of_days": 2,
    });
    odoo.create("hr.leave", leave).await;
    let (en, id_, state) =
        if action == "approve_leave" { ("approve", "setujui", "validate") } else { ("refuse", "tolak", "refuse") };
    (
        [format!("{en} {name}'s leave"), format!("{id_} cuti {name}")],
        format!("hr_leave WHERE employee_id = {id} AND state = '{state}'"),
    )
}

async fn by_name(odoo: Sandbox, action: &str) -> ([String; 2], String) {
    let name = unique("N");
    if action.ends_with("_lead") && action != "create_lead" {
        odoo.create("crm.lead", json!({"name": name, "type": "opportunity"})).await;
    }
    let (en, id_, count) = match action {
        "create_customer" => (
            "add customer #, city Bogor",
            "tambah pelanggan # di Bogor",
            "res_partner WHERE name = '#' AND city = 'Bogor' AND customer_rank = 1",
        ),
        "create_vendor" => {
            ("add vendor #", "daftarkan pemasok baru #", "res_partner WHERE name = '#' AND supplier_rank = 1")
        }
        "create_lead" => (
            "create a lead # worth 5 million",
            "buat lead # senilai 5 juta",
            "crm_lead WHERE name = '#' AND expected_revenue = 5000000",
        ),
        "win_lead" => {
            ("mark the lead # as won", "tandai lead # menang", "crm_lead WHERE name = '#' AND probability = 100")
        }
        "lose_lead" => ("mark # as lost", "tandai lead # kalah", "crm_lead WHERE name = '#' AND NOT active"),
        _ => (
            "submit an expense of 150k for fuel, #",
            "ajukan klaim bensin 150rb, #",
            "hr_expense WHERE name = '#' AND total_amount = 150000",
        ),
    };
    ([en.replace('#', &name), id_.replace('#', &name)], count.replace('#', &name))
}

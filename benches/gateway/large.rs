//! The same features with 100 times the orders and invoices, 100,000 customers and a million stored messages.

use std::process::Command;

use sqlx::Connection;

use crate::rig::*;

/// 200 users, each with 1,000 conversations of five messages, copied from the one that is there.
const MILLION: &str = "
    WITH RECURSIVE n(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM n WHERE n < 199999)
    INSERT INTO sessions (id, user_id, state, active_at, title)
    SELECT substr(id, 1, 24) || printf('%012d', n), user_id + n % 200, state, active_at - n, title
    FROM n CROSS JOIN (SELECT * FROM sessions LIMIT 1);
    WITH RECURSIVE n(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM n WHERE n < 999999)
    INSERT INTO messages (id, session_id, sent_at, question, kind, reading, unknown_words, reply)
    SELECT substr(id, 1, 24) || printf('%012d', n), substr(session_id, 1, 24) || printf('%012d', n / 5), sent_at, question, kind, reading, unknown_words, reply
    FROM n CROSS JOIN (SELECT * FROM messages LIMIT 1)";

fn sandbox(arguments: &[&str]) {
    let mut command = Command::new(format!("{ROOT}/dev/sandbox"));
    assert!(command.current_dir(ROOT).args(arguments).stdout(std::process::Stdio::null()).status().unwrap().success());
}

pub async fn time() {
    println!("\n== With 100 times the orders and invoices, 100,000 customers, 50,000 products and a million messages");
    sandbox(&["sql", "19", "-q", "-v", "ON_ERROR_STOP=1", "-f", "dev/crowd.sql", "-f", "dev/hundredfold.sql"]);
    let small = Gateway::start().await;
    small.ask("omzet bulan lalu").await;
    let Gateway { server, data, .. } = small;
    drop(server);
    sqlx::any::install_default_drivers();
    let mut database =
        sqlx::AnyConnection::connect(&format!("sqlite://{}/gerbang.db", data.path().display())).await.unwrap();
    sqlx::raw_sql(MILLION).execute(&mut database).await.unwrap();
    database.close().await.unwrap();

    let gateway = Gateway::on(data).await;
    heading("A million messages", &[]);
    row("ms from start to ready", &[gateway.server.ready]);
    crate::features::time(&gateway, 3).await;
    crate::forms::time(&gateway, 3).await;
    let listed = gateway.ask("list all customers").await.1;
    heading(&format!("An export of {} customers", listed["tables"][0]["total_rows"]), &["ms", "KB", "peak MiB"]);
    for format in ["csv", "xlsx"] {
        let (took, bytes) =
            gateway.page(&format!("/m/{}/export?format={format}", text(&listed["trace"]["id"])), &gateway.key).await;
        row(format, &[took, (bytes / 1000) as f64, gateway.server.memory("VmHWM")]);
    }
    row("messages a second without Odoo", &[gateway.throughput()]);
    sandbox(&["reset", "19"]);
}

//! No stranger locks another person out, and no one client takes all sockets or memory.

use std::process::Command;

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::task::JoinSet;

use crate::support::*;

async fn try_from(url: &str, address: &str, login: &str, secret: &str) -> u16 {
    let request = http().post(format!("{url}/api/v1/login")).header("x-forwarded-for", address);
    send(request.json(&json!({"login": login, "secret": secret}))).await.0
}

#[tokio::test]
async fn wrong_logins_behind_a_proxy_shut_nobody_else_out() {
    let app = App::start().await;
    let nginx = Nginx::before(&app).await;
    let behind = app.at(&nginx.url);
    let guesses = (0..55).map(|nth| behind.try_login(json!({"login": format!("nobody{nth}"), "secret": "guess"})));
    assert!(join_all(guesses).await.iter().all(|(status, _)| *status == 401));
    join_all((0..12).map(|_| behind.login("staff"))).await;
}

#[tokio::test]
async fn guesses_at_a_login_slow_the_guesser_and_not_its_owner() {
    let app = App::start().await;
    let form = |secret: &str, cookie: &str| {
        let request = http().post(format!("{}/sign-in", app.url)).header("cookie", cookie);
        let request = request.header("content-type", "application/x-www-form-urlencoded");
        request.body(format!("login=director&secret={secret}")).send()
    };
    let first = form("director", "").await.unwrap();
    let device = first.headers().get_all("set-cookie").iter().next_back().unwrap().to_str().unwrap();

    // Of guesses at once, no more get through than one after another.
    let statuses =
        join_all((0..9).map(|_| form("guess", ""))).await.into_iter().map(|response| response.unwrap().status());
    assert_eq!(statuses.filter(|status| *status == 401).count(), 5);
    assert_eq!(form("director", device.split(';').next().unwrap()).await.unwrap().status(), 303);
    assert_eq!(try_from(&app.url, "203.0.113.7", "director", "director").await, 200);
    app.login_with(json!({"login": "director", "secret": DIRECTOR_KEY})).await;

    // Guesses from many addresses slow only the addresses that the owner has never used.
    app.sql(&format!(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 40) \
         INSERT INTO login_attempts (id, login, source, made_at, failed) SELECT '0' || i, 'director', '198.51.100.' || i, {}, 1 FROM n",
        jiff::Timestamp::now().as_millisecond()
    ))
    .await;
    assert_eq!(try_from(&app.url, "203.0.113.8", "director", "guess").await, 429);
    assert_eq!(try_from(&app.url, "203.0.113.7", "director", "director").await, 200);
}

#[tokio::test]
async fn idle_sockets_make_room_for_others_and_are_closed_in_the_end() {
    let (app, proxy) = (App::unserved(&[], false).await, Proxy::before(ODOO_19).await);
    let few_files = "ulimit -n 200; exec \"$0\" serve --listen 127.0.0.1:0";
    let mut command = Command::new("sh");
    command
        .args(["-c", few_files, env!("CARGO_BIN_EXE_gerbang")])
        .envs(app.and("odoo_url", &proxy.url).settings.variables());
    let process = Process::of(&mut command);
    let user = app.at(&process.url).login("director").await;
    proxy.inject("formatted_read_group", Fault::Slow, 1);
    let under_way = tokio::spawn(send(user.message("sales")));
    eventually(async || proxy.stuck() == 1).await;

    let openings = ["", "GET /health/live HTTP/1.1\r\nHost: half", "GET /health/live HTTP/1.1\r\nHost: kept\r\n\r\n"];
    let mut sockets = Vec::new();
    for opening in openings.iter().cycle().take(300) {
        let mut socket = TcpStream::connect(process.url.trim_start_matches("http://")).await.unwrap();
        socket.write_all(opening.as_bytes()).await.unwrap();
        sockets.push(socket);
    }
    assert_eq!(send(http().get(format!("{}/health/live", process.url))).await.0, 200);
    proxy.release();
    assert_eq!(under_way.await.unwrap().1["kind"], "answer");
    let closed = join_all(sockets.iter_mut().map(async |socket| drop(socket.read_to_end(&mut Vec::new()).await)));
    tokio::time::timeout(std::time::Duration::from_secs(120), closed).await.unwrap();
}

#[tokio::test]
async fn one_users_large_requests_are_turned_away_before_they_are_read() {
    let app = App::start().await;
    let (greedy, other) = (app.login("director").await, app.login("staff").await);
    let head = format!(
        "POST /v1/chat/completions HTTP/1.1\r\nHost: a\r\nX-API-Key: {}\r\nContent-Length: 3999999\r\n\r\n",
        greedy.key
    );
    let mut stalled = JoinSet::new();
    for _ in 0..17 {
        let mut socket = TcpStream::connect(app.url.trim_start_matches("http://")).await.unwrap();
        socket.write_all(head.as_bytes()).await.unwrap();
        stalled.spawn(async move {
            let mut status = [0; 12];
            socket.read_exact(&mut status).await.map(|_| status).unwrap()
        });
    }
    assert_eq!(&stalled.join_next().await.unwrap().unwrap(), b"HTTP/1.1 429");
    assert_eq!(send(other.message("hello")).await.0, 200);
    drop(stalled);
    eventually(async || send(greedy.request(Method::GET, "/v1/models")).await.0 == 200).await;
}

#[tokio::test]
async fn an_endless_reply_from_odoo_is_given_up() {
    let proxy = Proxy::before(ODOO_19).await;
    let mut user = App::with(&[("odoo_url", &proxy.url)]).await.login("director").await;
    proxy.inject("formatted_read_group", Fault::Flood, 1);
    assert_eq!(user.ask("sales").await["kind"], "unanswered");
    assert_eq!(user.ask("sales").await["kind"], "answer");
}

//! Headless Chromium, driven through `chromedriver`.

use std::io::{BufRead, BufReader};
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value as Json, json};
use tempfile::TempDir;

use crate::support::*;

pub const ENTER: &str = "\u{e007}";
pub const ESCAPE: &str = "\u{e00c}";

pub struct Browser {
    driver: Child,
    session: String,
    site: String,
    folder: TempDir,
}

impl Browser {
    pub async fn at(app: &App) -> Self {
        let mut command = Command::new("chromedriver");
        let mut driver = command.arg("--port=0").stdout(Stdio::piped()).process_group(0).spawn().unwrap();
        let mut lines = BufReader::new(driver.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let port = lines.find_map(|line| Some(line.split_once("successfully on port ")?.1.replace('.', ""))).unwrap();
        let folder = TempDir::new().unwrap();
        let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
                     --disable-component-update --disable-sync --disable-dev-shm-usage --force-prefers-reduced-motion";
        let mut args: Vec<_> = flags.split(' ').map(str::to_owned).collect();
        args.push(format!("--user-data-dir={}/profile", folder.path().display()));
        // Chromium has no sandbox for root.
        args.extend((folder.path().metadata().unwrap().uid() == 0).then(|| "--no-sandbox".to_owned()));
        let options = json!({"args": args, "prefs": {"download.default_directory": folder.path()}});
        let wanted = json!({"goog:chromeOptions": options, "goog:loggingPrefs": {"browser": "SEVERE"}});
        let mut browser =
            Self { driver, session: format!("http://127.0.0.1:{port}/session"), site: app.url.clone(), folder };
        let started = browser.post("", json!({"capabilities": {"alwaysMatch": wanted}})).await;
        browser.session += &format!("/{}", text(&started["sessionId"]));
        browser.screen(1280, "light").await;
        browser
    }

    pub async fn signed_in(app: &App, login: &str) -> Self {
        let browser = Self::at(app).await;
        browser.go("/").await;
        browser.keys("[name=login]", login).await;
        browser.keys("[name=secret]", &format!("{login}{ENTER}")).await;
        browser.text("#composer").await;
        browser
    }

    pub async fn post(&self, path: &str, body: Json) -> Json {
        let (status, mut reply) = send(http().post(format!("{}{path}", self.session)).json(&body)).await;
        assert_eq!(status, 200, "{path} {body}: {}", reply["value"]["message"]);
        reply["value"].take()
    }

    pub async fn devtools(&self, command: &str, params: Json) -> Json {
        self.post("/goog/cdp/execute", json!({"cmd": command, "params": params})).await
    }

    pub async fn screen(&self, width: u32, scheme: &str) {
        let size = json!({"width": width, "height": 844, "deviceScaleFactor": 1, "mobile": false});
        self.devtools("Emulation.setDeviceMetricsOverride", size).await;
        let features = json!({"features": [{"name": "prefers-color-scheme", "value": scheme}]});
        self.devtools("Emulation.setEmulatedMedia", features).await;
    }

    pub async fn go(&self, path: &str) {
        self.post("/url", json!({"url": format!("{}{path}", self.site)})).await;
    }

    pub async fn run(&self, script: &str) -> Json {
        self.post("/execute/sync", json!({"script": script, "args": []})).await
    }

    /// Waits until the expression is truthy, and gives its value.
    pub async fn until(&self, expression: &str) -> Json {
        let script = json!({"script": format!("return ({expression}) || null"), "args": []});
        for _ in 0..600 {
            // A page that is being left gives an error.
            match send(http().post(format!("{}/execute/sync", self.session)).json(&script)).await {
                (200, mut reply) if !reply["value"].is_null() => return reply["value"].take(),
                _ => tokio::time::sleep(Duration::from_millis(50)).await,
            }
        }
        panic!("never: {expression}\n{}", self.run("return document.body.innerText").await);
    }

    /// The path of the last element that matches, once there is one.
    async fn element(&self, selector: &str) -> String {
        let found = self.until(&last(selector)).await;
        format!("/element/{}", text(found.as_object().unwrap().values().next().unwrap()))
    }

    pub async fn text(&self, selector: &str) -> String {
        text(&self.until(&format!("{}?.textContent", last(selector))).await).to_owned()
    }

    pub async fn texts(&self, selector: &str) -> Vec<String> {
        let script = format!("return [...document.querySelectorAll({})].map(one => one.textContent)", json!(selector));
        serde_json::from_value(self.run(&script).await).unwrap()
    }

    pub async fn click(&self, selector: &str) {
        let element = self.element(selector).await;
        self.run(&format!("{}.scrollIntoView({{block: 'center'}})", last(selector))).await;
        self.post(&format!("{element}/click"), json!({})).await;
    }

    pub async fn keys(&self, selector: &str, keys: &str) {
        self.post(&format!("{}/value", self.element(selector).await), json!({"text": keys})).await;
    }

    /// Waits for the reply that `act` brings.
    pub async fn replied_to(&self, act: impl Future<Output = ()>) {
        let before = self.texts(".reply").await.len();
        act.await;
        self.until(&format!("document.querySelectorAll('.reply').length > {before}")).await;
    }

    pub async fn ask(&self, message: &str) {
        self.replied_to(self.keys("#message", &format!("{message}{ENTER}"))).await;
    }

    /// Clicks the last answer's export in that format, and reads the file.
    pub async fn download(&self, format: &str) -> Vec<u8> {
        self.click(&format!("a[href$='format={format}']")).await;
        let files = || std::fs::read_dir(self.folder.path()).unwrap().map(|entry| entry.unwrap().path());
        let file = || files().find(|path| path.extension().is_some_and(|own| own == format));
        eventually(async || file().is_some_and(|path| path.metadata().unwrap().len() > 0)).await;
        let bytes = std::fs::read(file().unwrap()).unwrap();
        std::fs::remove_file(file().unwrap()).unwrap();
        bytes
    }
}

fn last(selector: &str) -> String {
    format!("[...document.querySelectorAll({})].at(-1)", json!(selector))
}

impl Drop for Browser {
    /// Chromium is in the driver's process group.
    fn drop(&mut self) {
        drop(Command::new("sh").arg("-c").arg(format!("kill -9 -{}", self.driver.id())).status());
        drop(self.driver.wait());
    }
}

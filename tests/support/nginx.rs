//! A real nginx before a gateway, with nothing set but `proxy_pass`.

use std::process::{Child, Command};

use tempfile::TempDir;

use super::{App, eventually, http};

pub struct Nginx {
    pub url: String,
    process: Child,
    _folder: TempDir,
}

impl Nginx {
    pub async fn before(app: &App) -> Self {
        // Tests that run meanwhile take their ports on 127.0.0.1, and so never this one.
        let address = std::net::TcpListener::bind("127.0.0.3:0").unwrap().local_addr().unwrap();
        let folder = TempDir::new().unwrap();
        let paths =
            ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|kind| format!("{kind}_temp_path {kind};"));
        let settings = format!(
            "daemon off; master_process off; pid pid; events {{}}
             http {{ access_log off; {} server {{ listen {address}; location / {{ proxy_pass {}; }} }} }}",
            paths.concat(),
            app.url
        );
        std::fs::write(folder.path().join("nginx.conf"), settings).unwrap();
        let mut command = Command::new("/usr/sbin/nginx");
        let process = command.args(["-e", "log", "-c", "nginx.conf", "-p"]).arg(folder.path()).spawn().unwrap();
        let nginx = Self { url: format!("http://{address}"), process, _folder: folder };
        eventually(async || http().get(&nginx.url).send().await.is_ok()).await;
        nginx
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        drop((self.process.kill(), self.process.wait()));
    }
}

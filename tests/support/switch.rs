//! Stands before a server's port, and can go away and come back as a restarted server does.

use std::net::SocketAddr;

use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;

pub struct Switch {
    pub address: SocketAddr,
    behind: String,
    running: JoinSet<()>,
}

impl Switch {
    /// It starts switched off.
    pub fn before(url: &str) -> Self {
        // Tests that run meanwhile take their ports on 127.0.0.1, and so never this one.
        let address = std::net::TcpListener::bind("127.0.0.2:0").unwrap().local_addr().unwrap();
        Self { address, behind: url.rsplit(['/', '@']).next().unwrap().to_owned(), running: JoinSet::new() }
    }

    pub async fn on(&mut self) {
        let (listener, behind) = (TcpListener::bind(self.address).await.unwrap(), self.behind.clone());
        self.running.spawn(async move {
            let mut connections = JoinSet::new();
            while let Ok((mut near, _)) = listener.accept().await {
                let mut far = TcpStream::connect(&behind).await.unwrap();
                connections.spawn(async move { tokio::io::copy_bidirectional(&mut near, &mut far).await });
            }
        });
    }

    /// Breaks every connection, and refuses new ones.
    pub async fn off(&mut self) {
        self.running.shutdown().await;
    }
}

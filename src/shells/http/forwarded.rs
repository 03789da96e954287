//! What proxies and chat front ends say of the client behind them.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::HeaderMap;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::Value as Json;

const PERSON_HEADERS: [&str; 4] =
    ["x-openwebui-user-id", "x-openwebui-user-email", "x-forwarded-user", "x-forwarded-email"];

/// Whom the request is for. It only ever narrows what a key may do, so a token's signature is not checked.
pub(crate) fn person(headers: &HeaderMap) -> Option<String> {
    let header = |name: &str| headers.get(name).map(|value| String::from_utf8_lossy(value.as_bytes()).into_owned());
    let of_token = || {
        let claims = URL_SAFE_NO_PAD.decode(header("x-openwebui-user-jwt")?.split('.').nth(1)?).ok()?;
        Some(serde_json::from_slice::<Json>(&claims).ok()?["sub"].as_str()?.to_owned())
    };
    PERSON_HEADERS.iter().filter_map(|name| header(name)).chain(of_token()).find(|person| !person.is_empty())
}

/// The client's address, for counting wrong logins. An IPv6 client has a whole /64 to choose from, so that stands for it.
///
/// Only a peer on a private network can be the site's proxy. Of the addresses that it lists, those before the last
/// public one may be the client's own invention.
pub(crate) fn address(peer: IpAddr, headers: &HeaderMap) -> String {
    let listed = headers.get_all("x-forwarded-for").iter().filter_map(|value| value.to_str().ok());
    let parse = |text: &str| text.parse().or_else(|_| text.parse().map(|with_port: SocketAddr| with_port.ip())).ok();
    let hops = listed.flat_map(|list| list.split(',')).filter_map(|text| parse(text.trim()));
    let hops: Vec<_> = hops.map(|hop: IpAddr| hop.to_canonical()).collect();
    let peer = peer.to_canonical();
    let client = hops.iter().rfind(|hop| !is_private(**hop)).or(hops.last()).filter(|_| is_private(peer));
    match *client.unwrap_or(&peer) {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).to_string(),
        other => other.to_string(),
    }
}

fn is_private(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => address.is_loopback() || address.is_private() || address.is_link_local(),
        IpAddr::V6(address) => address.is_loopback() || address.is_unique_local() || address.is_unicast_link_local(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_private_peer_is_believed_and_only_about_the_last_public_hop() {
        for (peer, listed, client) in [
            ("203.0.113.9", "198.51.100.1", "203.0.113.9"),
            ("127.0.0.1", "198.51.100.1, 203.0.113.9, 10.0.0.2", "203.0.113.9"),
            ("::ffff:10.0.0.2", "192.168.1.7:5000", "192.168.1.7"),
            ("10.0.0.2", "unknown", "10.0.0.2"),
            ("2001:db8:1:2:3:4:5:6", "", "2001:db8:1:2::"),
        ] {
            let headers = HeaderMap::from_iter([("x-forwarded-for".parse().unwrap(), listed.parse().unwrap())]);
            assert_eq!(address(peer.parse().unwrap(), &headers), client);
        }
    }
}

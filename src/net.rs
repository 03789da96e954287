//! What every outgoing HTTP call shares.

/// An HTTP client that never follows a redirect, which could carry a secret to another host.
pub fn http_client(timeout: std::time::Duration) -> reqwest::Result<reqwest::Client> {
    http_builder().timeout(timeout).redirect(reqwest::redirect::Policy::none()).build()
}

pub(crate) fn http_builder() -> reqwest::ClientBuilder {
    // Fails only if a provider is installed already.
    #[allow(
        deprecated,
        reason = "the post-quantum provider needs a large C build, and the build must need cargo alone"
    )]
    let _ = rustls::crypto::ring::default_provider().install_default();
    reqwest::Client::builder()
}

/// `None` if the body is longer than `max_bytes`, of which no more are read.
pub(crate) async fn body_within(mut response: reqwest::Response, max_bytes: usize) -> reqwest::Result<Option<Vec<u8>>> {
    if response.content_length().is_some_and(|length| length > max_bytes as u64) {
        return Ok(None);
    }
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        if body.len() + chunk.len() > max_bytes {
            return Ok(None);
        }
        body.extend_from_slice(&chunk);
    }
    Ok(Some(body))
}

/// The innermost cause of an error, which is the one that a person can act on.
pub(crate) fn root_cause(error: &(dyn std::error::Error + 'static)) -> String {
    std::iter::successors(Some(error), |error| error.source()).last().unwrap_or(error).to_string()
}

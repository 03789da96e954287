//! Encrypts Odoo secrets at rest.

use std::fs::{DirBuilder, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

use anyhow::Context;
use chacha20poly1305::aead::{Aead, Generate, Key, KeyInit, Payload};
use chacha20poly1305::{XChaCha20Poly1305, XNonce};
use secrecy::{ExposeSecret, SecretString};
use sha2::{Digest, Sha256};

const NONCE_BYTES: usize = 24;

pub(super) struct Vault {
    cipher: XChaCha20Poly1305,
    fingerprint: String,
}

/// 256 random bits, as hexadecimal digits.
pub(super) fn random_key() -> String {
    hex::encode(Key::<XChaCha20Poly1305>::generate())
}

/// Makes `dir`, and gives the options for a file in it that only its owner can read.
pub(super) fn private_file(dir: &Path) -> io::Result<OpenOptions> {
    let (mut folder, mut file) = (DirBuilder::new(), OpenOptions::new());
    #[cfg(unix)]
    {
        use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
        folder.mode(0o700);
        file.mode(0o600);
    }
    folder.recursive(true).create(dir)?;
    file.write(true);
    Ok(file)
}

impl Vault {
    pub fn new(key: &SecretString) -> anyhow::Result<Self> {
        let bytes = hex::decode(key.expose_secret().trim()).unwrap_or_default();
        let cipher = XChaCha20Poly1305::new_from_slice(&bytes).ok();
        let cipher =
            cipher.context("the encryption key must be 64 hexadecimal digits, as from `openssl rand -hex 32`")?;
        Ok(Self {
            cipher,
            fingerprint: hex::encode(Sha256::new().chain_update("gerbang key").chain_update(&bytes).finalize()),
        })
    }

    /// The key in `dir`, which is made on first use.
    pub fn from_file(dir: &Path) -> anyhow::Result<Self> {
        let path = dir.join("encryption.key");
        let mut file = private_file(dir)?.read(true).create(true).truncate(false).open(&path)?;
        file.lock()?;
        let mut key = io::read_to_string(&file)?;
        if key.is_empty() {
            key = random_key();
            file.write_all(key.as_bytes())?;
            file.sync_all()?;
        }
        Self::new(&key.into())
    }

    /// Tells keys apart without revealing them.
    pub fn fingerprint(&self) -> &str {
        &self.fingerprint
    }

    /// `row` is bound in, so that a secret copied to another row does not open.
    pub fn seal(&self, secret: &SecretString, row: &str) -> Option<String> {
        let nonce = XNonce::generate();
        let sealed = self
            .cipher
            .encrypt(&nonce, Payload { msg: secret.expose_secret().as_bytes(), aad: row.as_bytes() })
            .ok()?;
        Some(hex::encode([&nonce[..], &sealed].concat()))
    }

    pub fn open(&self, sealed: &str, row: &str) -> Option<SecretString> {
        let bytes = hex::decode(sealed).ok()?;
        let (nonce, msg) = bytes.split_at_checked(NONCE_BYTES)?;
        let secret = self.cipher.decrypt(nonce.try_into().ok()?, Payload { msg, aad: row.as_bytes() }).ok()?;
        Some(String::from_utf8(secret).ok()?.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_secret_opens_only_with_its_key_and_row() {
        let [vault, other] = [(); 2].map(|()| Vault::new(&random_key().into()).unwrap());
        let sealed = vault.seal(&"hunter2".into(), "row 1").unwrap();
        assert_eq!(vault.open(&sealed, "row 1").unwrap().expose_secret(), "hunter2");
        assert!(vault.open(&sealed, "row 2").is_none() && other.open(&sealed, "row 1").is_none());
    }
}

//! sqlx would send the password to any server that answers. Here a remote one must first prove who it is.

use std::{io::ErrorKind, net::IpAddr};

use sqlx::postgres::{PgConnectOptions, PgSslMode};

use crate::store::StoreError;

fn is_loopback(host: &str) -> bool {
    let address = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host.eq_ignore_ascii_case("localhost") || address.is_ok_and(|address| address.to_canonical().is_loopback())
}

/// `variable` reads the environment.
pub fn options(url: &str, variable: impl Fn(&str) -> Option<String>) -> Result<PgConnectOptions, StoreError> {
    let options: PgConnectOptions = url.parse()?;
    let url = reqwest::Url::parse(url).map_err(|error| StoreError::Failed { cause: error.to_string() })?;
    let setting = |keys: &[&str], name: &str| {
        let in_url = url.query_pairs().filter(|(key, _)| keys.contains(&key.as_ref())).last();
        in_url.map(|(_, value)| value.into_owned()).or_else(|| variable(name).filter(|value| !value.is_empty()))
    };
    if let Some(mode) = setting(&["sslmode", "ssl-mode"], "PGSSLMODE") {
        // sqlx takes a misspelt PGSSLMODE for `prefer`.
        let unknown =
            |_| StoreError::Failed { cause: "PGSSLMODE must be a mode such as verify-full or disable".into() };
        return Ok(options.ssl_mode(mode.parse().map_err(unknown)?));
    }
    let is_socket = options.get_socket().is_some() || options.get_host().starts_with('/');
    // `hostaddr` is where the connection goes, whatever the host is called.
    let address = setting(&["hostaddr"], "PGHOSTADDR").filter(|address| address.parse::<IpAddr>().is_ok());
    let is_local = is_socket || is_loopback(address.as_deref().unwrap_or(options.get_host()));
    Ok(if is_local { options } else { options.ssl_mode(PgSslMode::VerifyFull) })
}

/// Converts an error from connecting, and recognises a failed check of the server's certificate.
pub fn explain(error: sqlx::Error) -> StoreError {
    match error {
        sqlx::Error::Tls(cause) => StoreError::Unverified { cause: cause.to_string() },
        // This is how rustls reports a failed handshake.
        sqlx::Error::Io(cause) if cause.kind() == ErrorKind::InvalidData => {
            StoreError::Unverified { cause: cause.to_string() }
        }
        other => other.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_verified(url: &str, variable: (&str, &str)) -> bool {
        let options = options(&format!("postgres://{url}"), |name| (name == variable.0).then(|| variable.1.into()));
        matches!(options.unwrap().get_ssl_mode(), PgSslMode::VerifyFull)
    }

    #[test]
    fn only_a_local_server_or_a_stated_mode_goes_unverified() {
        for url in ["db.example/x", "10.0.0.1", "localhost.example", "localhost?host=db", "localhost?hostaddr=10.0.0.1"]
        {
            assert!(is_verified(url, ("PGSSLMODE", "")), "{url}");
            assert!(!is_verified(url, ("PGSSLMODE", "require")), "{url}");
        }
        for url in ["LocalHost", "127.0.0.2:5", "[::1]", "%2Frun%2Fpg/x", "db?host=/run/pg", "db?sslmode=disable"] {
            assert!(!is_verified(url, ("", "")), "{url}");
        }
        assert!(is_verified("localhost", ("PGHOSTADDR", "10.0.0.1")));
        assert!(is_verified("localhost?sslmode=verify-full", ("PGSSLMODE", "disable")));
        assert!(options("postgres://db", |_| Some("verify_full".into())).is_err());
    }
}

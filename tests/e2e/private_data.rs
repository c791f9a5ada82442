//! Other users of the machine, git and an impostor PostgreSQL server get none of the data.

use std::{
    fs::{self, Permissions},
    os::unix::fs::PermissionsExt,
    path::Path,
    process::Command,
    sync::Arc,
};

use serde_json::json;
use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt},
    net::TcpListener,
};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{ServerConfig, pki_types::PrivateKeyDer},
};

use crate::{
    backups::{UPKEEP_DONE, next_day},
    harness::TestTable,
    running::assert_fails,
    stored::table_with,
};

fn mode(path: &Path) -> u32 {
    path.metadata().unwrap().permissions().mode() & 0o777
}

fn visit(path: &Path, each: &impl Fn(&Path)) {
    each(path);
    fs::read_dir(path).into_iter().flatten().for_each(|entry| visit(&entry.unwrap().path(), each));
}

fn make_world_readable(path: &Path) {
    fs::set_permissions(path, Permissions::from_mode(if path.is_dir() { 0o755 } else { 0o644 })).unwrap();
}

fn assert_private(path: &Path) {
    assert_eq!(mode(path), if path.is_dir() { 0o700 } else { 0o600 }, "{}", path.display());
}

#[test]
fn the_data_folder_is_private_whether_new_or_released() {
    let released = table_with(&json!({ "g1/0/note/": "1" }));
    visit(&released.data(""), &make_world_readable);
    for mut table in [TestTable::without_bot(), released] {
        table.start();
        table.say("/roll A");
        next_day(&mut table, &[]);
        table.logged(UPKEEP_DONE, 1);
        table.kill();
        visit(&table.data(""), &assert_private);
        visit(&table.data(""), &make_world_readable);
        table.start();
        visit(&table.data(""), &assert_private);
    }
}

#[test]
fn a_folder_that_is_shared_keeps_its_mode_and_all_that_is_not_ours() {
    let mut table = TestTable::on_sled();
    let theirs = ["notes.txt", "db/log", "backups/photos.tar"];
    for path in theirs.map(|path| table.data(path)) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "theirs").unwrap();
    }
    visit(&table.data(""), &make_world_readable);
    table.start();
    table.say("/roll A");
    next_day(&mut table, &[]);
    table.logged(UPKEEP_DONE, 1);
    table.restart();
    assert_eq!(theirs.map(|path| mode(&table.data(path))), [0o644; 3]);
    assert_eq!(["", "db", "backups"].map(|path| mode(&table.data(path))), [0o755; 3]);
    visit(&table.data(""), &|path| {
        if path.is_file() && !theirs.iter().any(|name| path.ends_with(name)) {
            assert_private(path);
        }
    });
    assert_private(&table.data("db-2"));
}

#[test]
fn git_takes_nothing_from_a_data_folder_in_the_checkout() {
    let mut table = TestTable::on_sled();
    table.start();
    table.say("/roll A");
    next_day(&mut table, &[]);
    table.logged(UPKEEP_DONE, 1);
    table.kill();
    for path in ["data/backups/erasures", "data/pack.toml"] {
        table.file(path, "");
    }
    // DATA_DIR=data, and then DATA_DIR=.
    for checkout in [table.folder.path().to_owned(), table.data("")] {
        fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/.gitignore"), checkout.join(".gitignore")).unwrap();
        let git = |args: &[&str]| Command::new("git").args(args).current_dir(&checkout).output().unwrap().stdout;
        git(&["init", "-q"]);
        let taken = String::from_utf8(git(&["ls-files", "--others", "--exclude-standard"])).unwrap();
        let taken = Vec::from_iter(taken.lines().filter(|path| ![".gitignore", "faces"].contains(path)));
        assert!(taken.len() == 1 && taken[0].ends_with("pack.toml"), "{taken:?}");
    }
}

/// Asks for the password in clear text, as any server may.
async fn ask_password(mut stream: impl AsyncRead + AsyncWrite + Unpin) -> std::io::Result<String> {
    let mut heard = vec![0; 1000];
    let _start_up = stream.read(&mut heard).await?;
    stream.write_all(b"R\0\0\0\x08\0\0\0\x03").await?;
    let length = stream.read(&mut heard).await?;
    Ok(String::from_utf8_lossy(&heard[..length]).into_owned())
}

/// Whether a server on this machine is given the password. 0.0.0.0 reaches it, and is not a loopback address.
fn gets_password(tls: Option<&TlsAcceptor>, host: &str, query: &str) -> bool {
    let table = TestTable::on_sled();
    let listener = table.wait(TcpListener::bind("127.0.0.1:0")).unwrap();
    let mut command = table.command();
    let port = listener.local_addr().unwrap().port();
    command.env("DATABASE_URL", format!("postgres://bot:hunter2@{host}:{port}/bot{query}"));
    let bot = std::thread::spawn(move || assert_fails(&mut command, "PostgreSQL"));
    let heard = table.wait(async {
        let mut stream = listener.accept().await?.0;
        let mut first = [0; 8];
        stream.peek(&mut first).await?;
        if first == *b"\0\0\0\x08\x04\xd2\x16\x2f" {
            stream.read_exact(&mut first).await?;
            stream.write_all(if tls.is_some() { b"S" } else { b"N" }).await?;
            if let Some(tls) = tls {
                return ask_password(tls.accept(stream).await?).await;
            }
        }
        ask_password(stream).await
    });
    let is_given = heard.is_ok_and(|heard| heard.contains("hunter2"));
    let said = bot.join().unwrap();
    assert!(!said.contains("hunter2") && said.contains("?sslrootcert=FILE") != is_given, "{said}");
    is_given
}

#[test]
fn a_remote_postgresql_gets_the_password_only_once_it_is_verified() {
    assert!(!gets_password(None, "0.0.0.0", ""));
    assert!(gets_password(None, "0.0.0.0", "?sslmode=disable"));
    assert!(gets_password(None, "127.0.0.1", ""));

    let folder = TestTable::on_sled();
    for (name, is_its_own) in [("0.0.0.0", true), ("other.invalid", false)] {
        let made = rcgen::generate_simple_self_signed([name.to_owned()]).unwrap();
        let key = PrivateKeyDer::Pkcs8(made.signing_key.serialize_der().into());
        #[allow(deprecated, reason = "ring is what the bot's own client is built with")]
        let config = ServerConfig::builder().with_no_client_auth();
        let tls = TlsAcceptor::from(Arc::new(config.with_single_cert(vec![made.cert.der().clone()], key).unwrap()));
        assert!(!gets_password(Some(&tls), "0.0.0.0", ""));
        assert!(gets_password(Some(&tls), "0.0.0.0", "?sslmode=require"));
        let trusting = format!("?sslrootcert={}", folder.file("root.pem", pem(made.cert.der())));
        assert_eq!(gets_password(Some(&tls), "0.0.0.0", &trusting), is_its_own);
    }
}

fn pem(der: &[u8]) -> String {
    // serenity's data URL is the one base64 encoder at hand.
    let url = serenity::all::CreateAttachment::bytes(der, "").to_base64();
    format!("-----BEGIN CERTIFICATE-----\n{}\n-----END CERTIFICATE-----\n", url.rsplit(',').next().unwrap())
}

//! Fetching the base model from a hub that misbehaves.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use fallweise_encoder::files::ModelFiles;
use tempfile::TempDir;

fn files(folder: &TempDir, model_hub: &str) -> ModelFiles {
    ModelFiles { model_dir: Some(folder.path().into()), model_hub: model_hub.into(), dictionary: String::new() }
}

/// Answers one request with these bytes.
fn hub(reply: &'static str) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        BufReader::new(&stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).for_each(drop);
        stream.write_all(reply.as_bytes()).unwrap();
    });
    url
}

#[test]
fn a_download_that_is_wrong_or_cut_off_leaves_nothing_behind() {
    #[expect(deprecated)]
    let _ = rustls::crypto::ring::default_provider().install_default();
    for (reply, cause) in [
        ("HTTP/1.1 200 OK\r\ncontent-length: 5\r\n\r\nother", "checksum differs"),
        ("HTTP/1.1 200 OK\r\ncontent-length: 500\r\n\r\nshort", "cannot download"),
        ("HTTP/1.1 404 Not Found\r\ncontent-length: 0\r\n\r\n", "404"),
    ] {
        let folder = TempDir::new().unwrap();
        let error = files(&folder, &hub(reply)).fetch().unwrap_err();
        assert!(format!("{error:#}").contains(cause), "{error:#}");
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    }
}

#[test]
fn an_operators_folder_is_checked_and_never_overwritten() {
    let folder = TempDir::new().unwrap();
    assert!(files(&folder, "none").fetch().unwrap_err().to_string().ends_with("vocab.txt is missing"));
    let vocabulary = folder.path().join("vocab.txt");
    std::fs::write(&vocabulary, "of another model").unwrap();
    assert!(files(&folder, "none").fetch().unwrap_err().to_string().contains("checksum differs"));
    assert_eq!(std::fs::read_to_string(vocabulary).unwrap(), "of another model");
}

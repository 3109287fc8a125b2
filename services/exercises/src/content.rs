//! Where the content files come from: the program itself, or the folder that `FALLWEISE_CONTENT_DIR` names.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use fallweise_content::catalogue::Catalogue;
use fallweise_content::load::{self, Files};
use include_dir::{Dir, include_dir};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/content");

/// The tests load the built-in content, so a fault in it cannot reach a deployment.
pub fn catalogue() -> &'static Catalogue {
    static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| read().unwrap_or_else(|error| panic!("{error:#}")));
    &CATALOGUE
}

pub fn read() -> anyhow::Result<Catalogue> {
    match std::env::var_os("FALLWEISE_CONTENT_DIR") {
        Some(root) => load::catalogue(&Folder { root: root.into() }),
        None => load::catalogue(&BuiltIn),
    }
}

struct BuiltIn;

impl Files for BuiltIn {
    fn text(&self, path: &str) -> Option<String> {
        BUILT_IN.get_file(path)?.contents_utf8().map(String::from)
    }

    fn ids(&self, folder: &str) -> anyhow::Result<Vec<String>> {
        let files = BUILT_IN.get_dir(folder).into_iter().flat_map(Dir::files);
        Ok(sorted_stems(files.map(|file| file.path())))
    }
}

struct Folder {
    root: PathBuf,
}

impl Files for Folder {
    fn text(&self, path: &str) -> Option<String> {
        fs::read_to_string(self.root.join(path)).ok()
    }

    fn ids(&self, folder: &str) -> anyhow::Result<Vec<String>> {
        let entries = fs::read_dir(self.root.join(folder))?;
        let paths = entries.map(|entry| Ok(entry?.path())).collect::<anyhow::Result<Vec<_>>>()?;
        Ok(sorted_stems(paths.iter().map(PathBuf::as_path)))
    }
}

fn sorted_stems<'a>(paths: impl Iterator<Item = &'a Path>) -> Vec<String> {
    let mut stems: Vec<_> = paths.filter_map(|path| path.file_stem()?.to_str()).map(String::from).collect();
    stems.sort();
    stems
}

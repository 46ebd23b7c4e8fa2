//! Finding and opening the files of one map.

use super::node::Node;
use super::{json, text, xml};
use crate::error::{Error, Result, fail};
use crate::map::budget::Budget;
use crate::map::context::{Context, listed, quoted, shortened};
use crate::map::file_set::{Source, root_of, tidy};
use crate::map::warning;
use crate::{MapWarning, limits};
use std::borrow::Cow;
use std::cell::RefCell;
use std::io::Read;
use std::path::Path;

/// Longer than any system's paths.
const MOST_PATH_BYTES: usize = 4096;

pub(super) fn within_folder(folder: &str, name: &str) -> String {
    if folder.is_empty() || folder.ends_with('/') {
        format!("{folder}{name}")
    } else {
        format!("{folder}/{name}")
    }
}

pub(super) struct Files<'a> {
    source: Source<'a>,
    /// The files being read, outermost first. On disk their names are relative to the map's folder.
    open: RefCell<Vec<String>>,
    warnings: RefCell<Vec<MapWarning>>,
    pub budget: &'a Budget,
}

impl<'a> Files<'a> {
    pub fn new(source: Source<'a>, budget: &'a Budget) -> Self {
        Self { source, open: RefCell::default(), warnings: RefCell::default(), budget }
    }

    pub fn warn(&self, warning: MapWarning) {
        self.warnings.borrow_mut().push(warning);
    }

    pub fn into_warnings(self) -> Vec<MapWarning> {
        self.warnings.into_inner()
    }

    /// The name of what lies at `path` from the folder of the first file.
    pub fn beside_first(&self, path: &str) -> String {
        let open = self.open.borrow();
        tidy(&format!("{}{path}", open.first().map_or("", |first| first.trim_end_matches(|c| c != '/'))))
    }

    /// What the folder of the first file is itself called.
    pub fn first_folder_name(&self) -> Option<String> {
        let path = match self.source {
            Source::Disk(path) => path.canonicalize().ok()?,
            Source::Memory(_, name) => tidy(name).into(),
        };
        Some(path.parent()?.file_name()?.to_string_lossy().into_owned())
    }

    /// The sorted names of what is in a folder. One that cannot be listed is empty.
    pub fn names_in(&self, folder: &str) -> Result<Vec<String>> {
        let mut names = Vec::new();
        match self.source {
            Source::Disk(first) => {
                let entries = std::fs::read_dir(first.with_file_name(".").join(folder));
                for entry in entries.into_iter().flatten().flatten() {
                    self.budget.work(128)?;
                    names.extend(entry.file_name().into_string());
                }
                names.sort_unstable();
            }
            Source::Memory(set, _) => {
                let start = within_folder(folder, "");
                let inside =
                    set.files.range(start.clone()..).map_while(|(name, _)| name.strip_prefix(&start));
                names.extend(inside.filter(|name| !name.contains('/')).map(String::from));
            }
        }
        Ok(names)
    }

    pub fn open_first<T>(&self, read: impl FnOnce(&Node) -> Result<T>) -> Result<T> {
        let (name, bytes) = match self.source {
            Source::Disk(path) => {
                (path.file_name().unwrap_or_default().to_string_lossy().into_owned(), self.read_disk(path)?)
            }
            Source::Memory(_, name) => (tidy(name), self.bytes_of(&tidy(name))?),
        };
        self.parse(name, &bytes, read).within(|| self.source)
    }

    /// The name of the file that the one being read calls `reference`.
    pub fn resolve(&self, reference: &str) -> Result<String> {
        if reference.len() > MOST_PATH_BYTES {
            fail!(Limit, "the path {} is too long", quoted(reference));
        }
        let reference = tidy(reference);
        let root = root_of(&reference);
        // Windows would send the user's credentials to whichever host a map named.
        if root.starts_with("//") {
            fail!(BadMap, "the path {} names another computer; make it relative", quoted(&reference));
        }
        let open = self.open.borrow();
        let referrer = open.last().filter(|_| root.is_empty()).map_or("", String::as_str);
        let folder = referrer.trim_end_matches(|c| c != '/');
        Ok(tidy(&format!("{folder}{reference}")))
    }

    /// Opens a file by the name that [`resolve`](Self::resolve) gave.
    pub fn open<T>(&self, name: &str, read: impl FnOnce(&Node) -> Result<T>) -> Result<T> {
        if self.open.borrow().iter().any(|open| open == name) {
            fail!(BadMap, "files refer to each other in a circle: {}", listed(self.open.borrow().iter()));
        }
        if self.open.borrow().len() >= limits::MAP_DEPTH {
            fail!(Limit, "files refer to each other more than {} deep", limits::MAP_DEPTH);
        }
        self.budget.work(4096)?;
        let bytes = match self.bytes_of(name) {
            // The message of a missing file has its name whole, which would here break a log's lines.
            Err(_) if name.contains(char::is_control) => {
                fail!(BadMap, "the path {} has a control character", quoted(name))
            }
            bytes => bytes?,
        };
        self.parse(name.to_owned(), &bytes, read).within(|| shortened(name))
    }

    fn parse<T>(&self, name: String, bytes: &[u8], read: impl FnOnce(&Node) -> Result<T>) -> Result<T> {
        let (text, fault) = text::decode(bytes, self.budget)?;
        if let Some(place) = fault {
            let message = format!(
                "{} is not UTF-8 at {place}, so all of it was read as Windows-1252 and its names may be garbled; \
                 save it as UTF-8",
                quoted(&name)
            );
            self.warn(warning::new("encoding", message));
        }
        let start = text.trim_ascii_start();
        let root = match start.bytes().next() {
            _ if start.bytes().take(4).any(|byte| byte == 0) => {
                fail!(BadMap, "the file is binary or UTF-32; save it as UTF-8")
            }
            Some(b'<') => xml::parse(&text, self.budget)?,
            Some(b'{') => json::parse_map(&text, self.budget)?,
            _ if start.starts_with("return") => {
                fail!(BadMap, "this is Tiled's Lua export, which is not read; export the map as TMX or JSON")
            }
            Some(b'0'..=b'9' | b'-') if name.ends_with(".csv") => fail!(
                BadMap,
                "this is a CSV export, which lacks names and sizes; load the Tiled map or the .ldtk file itself"
            ),
            Some(_) => {
                fail!(BadMap, "the file is neither XML nor a JSON object: it starts {}", quoted(&text))
            }
            None => fail!(BadMap, "the file is empty"),
        };
        self.open.borrow_mut().push(name);
        let result = read(&root);
        self.open.borrow_mut().pop();
        result
    }

    fn bytes_of(&self, name: &str) -> Result<Cow<'a, [u8]>> {
        match self.source {
            Source::Disk(first) => self.read_disk(&first.with_file_name("").join(name)),
            Source::Memory(set, _) => {
                let bytes = set
                    .files
                    .get(name)
                    .ok_or_else(|| Error::unreadable(name, "it is not in the file set"))?;
                self.budget.unpack(bytes.len())?;
                Ok(Cow::Borrowed(bytes))
            }
        }
    }

    fn read_disk(&self, path: &Path) -> Result<Cow<'a, [u8]>> {
        let failure = |error| Error::unreadable(path.display(), error);
        let metadata = std::fs::metadata(path).map_err(failure)?;
        // A pipe or a device might never end.
        if !metadata.is_file() {
            return Err(Error::unreadable(path.display(), "it is not a file"));
        }
        let length = usize::try_from(metadata.len()).unwrap_or(usize::MAX);
        self.budget.unpack(length).within(|| path.display())?;
        let mut bytes = Vec::new();
        bytes.try_reserve_exact(length)?;
        let file = std::fs::File::open(path).map_err(failure)?;
        file.take(metadata.len()).read_to_end(&mut bytes).map_err(failure)?;
        Ok(Cow::Owned(bytes))
    }
}

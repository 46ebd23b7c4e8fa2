//! Snapshots: the stored format, damaged bytes, and rollback under another project's sync test.

mod checksum;
mod damage;
mod format;
mod rollback;
mod scenes;

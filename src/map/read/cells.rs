//! Unpacking the cells of a layer, never past the size that the layer declares.

use super::json;
use super::node::Node;
use crate::error::{Error, ErrorKind, Result, fail};
use crate::map::budget::Budget;
use crate::map::context::{quoted, shortened};
use crate::map::model::Block;
use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use std::io::Read;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);
/// The most history that a Zstandard stream may ask its decoder to keep.
const MOST_WINDOW_BYTES: u64 = 32 << 20;

/// A block that is being filled.
pub(super) struct Unpacker<'a> {
    block: Block,
    length: usize,
    budget: &'a Budget,
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::BadMap, format!("the cell data is damaged: {}", shortened(&cause.to_string())))
}

impl<'a> Unpacker<'a> {
    pub fn new(first: [i32; 2], count: [i32; 2], budget: &'a Budget) -> Result<Self> {
        let length = (count[0] as usize).saturating_mul(count[1] as usize).saturating_mul(4);
        budget.unpack(length)?;
        budget.work(length / 2)?;
        let mut bytes = Vec::new();
        // One more byte shows whether a stream goes on past its end.
        bytes.try_reserve_exact(length + 1)?;
        Ok(Self { block: Block { first, count, bytes }, length, budget })
    }

    /// From an unread JSON list of numbers.
    pub fn list(mut self, list: &Node) -> Result<Block> {
        json::for_each(list, self.budget, &mut |item| self.push(item.as_id("a cell")?))?;
        self.finish()
    }

    pub fn csv(mut self, text: &str) -> Result<Block> {
        for word in text.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty()) {
            self.push(word.parse().map_err(|_| damaged(format!("{} is not a tile id", quoted(word))))?)?;
        }
        self.finish()
    }

    pub fn base64(mut self, text: &str, compression: &str) -> Result<Block> {
        self.budget.clone().hold(2 * text.len())?;
        let mut letters = text.as_bytes().to_vec();
        letters.retain(|letter| !letter.is_ascii_whitespace());
        let packed = BASE64.decode(letters).map_err(damaged)?;
        let packed = packed.as_slice();
        let stream: Box<dyn Read> = match compression {
            "" => Box::new(packed),
            "zlib" | "gzip" if packed.starts_with(&[0x1F, 0x8B]) => {
                Box::new(flate2::bufread::GzDecoder::new(packed))
            }
            "zlib" | "gzip" => Box::new(flate2::bufread::ZlibDecoder::new(packed)),
            "zstd" => Box::new(
                ruzstd::decoding::StreamingDecoder::new_with_max_window_size(packed, MOST_WINDOW_BYTES)
                    .map_err(damaged)?,
            ),
            other => fail!(BadMap, "the compression {} is not zlib, gzip or zstd", quoted(other)),
        };
        self.budget.work(1024)?;
        stream.take(self.length as u64 + 1).read_to_end(&mut self.block.bytes).map_err(damaged)?;
        self.finish()
    }

    fn push(&mut self, value: u32) -> Result<()> {
        if self.block.bytes.len() == self.length {
            return Err(self.wrong_count("more"));
        }
        self.block.bytes.extend(value.to_le_bytes());
        Ok(())
    }

    fn finish(self) -> Result<Block> {
        match self.block.bytes.len() {
            length if length == self.length => Ok(self.block),
            length if length > self.length => Err(self.wrong_count("more")),
            length => Err(self.wrong_count(length / 4)),
        }
    }

    fn wrong_count(&self, found: impl std::fmt::Display) -> Error {
        let [width, height] = self.block.count;
        damaged(format!("{width} by {height} cells were declared, but it holds {found}"))
    }
}

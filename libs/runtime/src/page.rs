//! Paging through a list by its offset.

use crate::{Result, input};

const MAX_PAGE_SIZE: u32 = 100;

pub struct Page {
    pub offset: i64,
    size: u32,
}

pub struct Paged<T> {
    pub items: Vec<T>,
    /// Empty after the last page.
    pub next_page_token: String,
}

impl Page {
    /// An empty token asks for the first page, and a size of 0 for the largest.
    pub fn parse(size: u32, token: &str) -> Result<Self> {
        let offset: u32 = if token.is_empty() { 0 } else { token.parse().map_err(|_| input::invalid("page_token"))? };
        let size = if size == 0 { MAX_PAGE_SIZE } else { size.min(MAX_PAGE_SIZE) };
        Ok(Self { offset: offset.into(), size })
    }

    /// How many to fetch: one more than the page holds, to see whether another follows.
    pub fn limit(&self) -> i64 {
        i64::from(self.size) + 1
    }

    /// Takes the rows that were fetched with [`Self::limit`].
    pub fn cut<T>(&self, mut fetched: Vec<T>) -> Paged<T> {
        let has_more = fetched.len() > self.size as usize;
        let next_offset = self.offset + i64::from(self.size);
        let next_page_token = if has_more { next_offset.to_string() } else { String::new() };
        fetched.truncate(self.size as usize);
        Paged { items: fetched, next_page_token }
    }

    /// Like [`Self::cut`], for a whole list that is in memory.
    pub fn cut_from_all<T>(&self, items: impl Iterator<Item = T>) -> Paged<T> {
        let fetched = items.skip(self.offset as usize).take(self.limit() as usize).collect();
        self.cut(fetched)
    }
}

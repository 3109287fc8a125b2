//! Route rules: redirects from the configuration.

use std::str::FromStr;

use http::Uri;

/// `/old=/new`. A `*` at the end of both stands for the rest of the path.
#[derive(Clone)]
pub struct Redirect {
    from: String,
    to: String,
}

impl FromStr for Redirect {
    type Err = &'static str;

    fn from_str(rule: &str) -> Result<Self, Self::Err> {
        match rule.split_once('=') {
            Some((from, to)) if from.starts_with('/') && is_valid_target(to) => {
                Ok(Self { from: from.to_owned(), to: to.to_owned() })
            }
            _ => Err("expected /path=/other or /path=https://…"),
        }
    }
}

fn is_valid_target(to: &str) -> bool {
    let is_path_or_url = ["/", "https://", "http://"].iter().any(|start| to.starts_with(start));
    // A wildcard must stand in the path. In `https://example.org*`, a visitor could extend the host's name.
    let has_wildcard = to.ends_with('*');
    let is_wildcard_in_path = to.ends_with("/*") && !to.ends_with("//*");
    to.is_ascii() && is_path_or_url && (!has_wildcard || is_wildcard_in_path)
}

impl Redirect {
    /// Where this rule sends a request, or `None` if it does not apply.
    pub fn target(&self, uri: &Uri) -> Option<String> {
        let rest = match self.from.strip_suffix('*') {
            // With leading slashes, the rest could name another host.
            Some(start) => uri.path().strip_prefix(start)?.trim_start_matches(['/', '\\']),
            None if uri.path() == self.from => "",
            None => return None,
        };
        let target = match self.to.strip_suffix('*') {
            Some(start) => format!("{start}{rest}"),
            None => self.to.clone(),
        };
        let has_query_or_fragment = target.contains(['?', '#']);
        match uri.query() {
            Some(query) if !has_query_or_fragment => Some(format!("{target}?{query}")),
            _ => Some(target),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_keeps_the_rest_and_the_query_and_never_leaves_its_host() {
        let target = |rule: &str, uri: &str| rule.parse::<Redirect>().unwrap().target(&uri.parse().unwrap());
        assert_eq!(target("/old=/new", "/old?a=1").as_deref(), Some("/new?a=1"));
        assert_eq!(target("/old=/new", "/older"), None);
        assert_eq!(target("/docs/*=https://example.org/*", "/docs/a/b").as_deref(), Some("https://example.org/a/b"));
        assert_eq!(target("/old/*=/*", "/old//other.example").as_deref(), Some("/other.example"));
        assert!("/old/*=https://example.org*".parse::<Redirect>().is_err());
    }
}

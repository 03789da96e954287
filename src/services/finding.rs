//! One line of a check, such as those of `gerbang doctor`.

/// One thing that was checked, with what was found or what is wrong.
pub struct Finding {
    pub about: String,
    pub grade: Grade,
    pub text: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Grade {
    Ok,
    /// Nothing is wrong, and something is not there or was not tried.
    Note,
    Failed,
}

impl Finding {
    pub fn of(about: &str, result: Result<String, impl ToString>) -> Self {
        let (grade, text) = result.map_or_else(|why| (Grade::Failed, why.to_string()), |text| (Grade::Ok, text));
        Self { about: about.to_owned(), grade, text }
    }
}

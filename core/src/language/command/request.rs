//! What a person, or a model for them, asks to have written. Names in it may be yet to be looked up.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::knowledge::line;
use crate::query::Value;

/// What names one record: itself, or things that it has, such as a customer.
pub type Pick = IndexMap<String, Value>;

#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WriteRequest {
    pub action: String,
    pub company: Option<String>,
    pub records: Vec<Pick>,
    /// By input. Days are written `2026-03-31`, and an empty text is a value that is yet to be given.
    pub values: IndexMap<String, Value>,
    /// Applied in order to the lines that the record has.
    pub lines: Vec<LineEdit>,
    /// The currency that its amounts were given in, if one was named.
    pub currency: Option<String>,
    /// It asks for all records of some kind, and so names none.
    pub sweeping: bool,
    /// Remarks around the request, which the draft says that it left out.
    pub left_out: Vec<String>,
}

#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LineEdit {
    pub change: LineChange,
    /// Without it, the only line is meant.
    pub product: Option<Value>,
    /// For a swap, the product that goes.
    pub instead_of: Option<Value>,
    pub quantity: Option<f64>,
    /// What the quantity was counted in, if not in pieces.
    pub unit: Option<String>,
    pub price: Option<f64>,
    pub discount: Option<f64>,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LineChange {
    #[default]
    Add,
    Set,
    Reduce,
    Remove,
    Swap,
}

/// The records just spoken of, which "it" or "them" may mean.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Referent {
    pub table: String,
    pub values: Vec<Value>,
}

impl WriteRequest {
    pub(super) fn amended(&self, later: Self) -> Self {
        let mut request = self.clone();
        request.company = later.company.or(request.company);
        request.currency = later.currency.or(request.currency);
        request.values.extend(later.values);
        request.left_out = later.left_out;
        match (&mut request.lines[..], &later.lines[..]) {
            // After "add 2", a bare "4" is how many to add.
            (
                [only],
                [
                    LineEdit {
                        change: LineChange::Set,
                        product: None,
                        quantity: Some(count),
                        unit,
                        price: None,
                        discount: None,
                        ..
                    },
                ],
            ) => {
                (only.quantity, only.unit) = (Some(*count), unit.clone());
            }
            _ => request.lines.extend(later.lines),
        }
        if !later.records.is_empty() {
            (request.records, request.sweeping) = (later.records, false);
        }
        request
    }

    /// Every value, with the field that it is given for.
    pub fn values_mut(&mut self) -> impl Iterator<Item = (&str, &mut Value)> {
        let products = self.lines.iter_mut().flat_map(|line| line.product.iter_mut().chain(&mut line.instead_of));
        let named =
            self.records.iter_mut().flatten().chain(&mut self.values).map(|(field, value)| (field.as_str(), value));
        named.chain(products.map(|product| (line::PRODUCT, product)))
    }
}

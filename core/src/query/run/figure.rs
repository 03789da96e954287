//! What a measure comes to, and how that carries through arithmetic.

use super::node::Node;
use crate::query::{Cell, Format, Operator, Problem};

/// A measure's arithmetic, with what is known about its result.
#[derive(Clone)]
pub(super) struct Figure {
    pub node: Node,
    pub format: Format,
    pub private: bool,
    /// In each record's own currency.
    pub own_money: bool,
    /// Its groups add up to its total.
    pub additive: bool,
    /// A group for which it is zero is of no interest.
    pub hides_zeros: bool,
}

impl Figure {
    pub fn of(node: Node, format: Format) -> Self {
        Self { node, format, private: false, own_money: false, additive: false, hides_zeros: false }
    }

    pub fn with(self, operator: Operator, other: Self) -> Result<Self, Problem> {
        let is_constant = |figure: &Self| matches!(figure.node, Node::Constant(_));
        let is_zero = |figure: &Self| figure.node == Node::Constant(Cell::Number(0.0));
        let either = if self.format == Format::Number { other.format } else { self.format };
        let (format, additive) = match (operator, self.format, other.format) {
            (Operator::Subtract, Format::Date, Format::Date) => (Format::Number, false),
            (_, Format::Date, _) | (_, _, Format::Date) => {
                return Err(Problem::invalid("a date can only be subtracted from another, which gives days"));
            }
            (Operator::Percent, ..) => (Format::Percent, false),
            (Operator::Add | Operator::Subtract, ..) => (either, (self.additive || is_zero(&self)) && other.additive),
            (Operator::Multiply, ..) => {
                (either, self.additive && is_constant(&other) || is_constant(&self) && other.additive)
            }
            (Operator::Divide, _, Format::Money) => (Format::Number, false),
            (Operator::Divide, ..) => (self.format, self.additive && is_constant(&other)),
        };
        let cancels = operator == Operator::Percent || operator == Operator::Divide && other.own_money;
        Ok(Self {
            node: self.node.with(operator, other.node),
            format,
            private: self.private || other.private,
            own_money: (self.own_money || other.own_money) && !cancels,
            additive,
            hides_zeros: false,
        })
    }
}

//! Names as conditions.

use super::ledger::Joint;
use super::{Frame, Item};
use crate::knowledge::{Field, Role};
use crate::language::grammar::{NameSense, Named};
use crate::language::names::Mention;
use crate::query::{Condition, Grouping, Query, Test, Value};

impl<'k> Frame<'_, 'k> {
    pub(super) fn named(&mut self, item: Item, named: &Named<'k>, negated: bool) -> Option<Vec<Condition>> {
        let senses: Vec<_> = named.names.first()?.iter().filter(|(mention, _)| self.may_name(named, mention)).collect();
        let first = self.choices.pick(&senses)?;
        // Part of a name with another name right beside it is more likely one name that Odoo does not have.
        let touches = |other: Item| other.from == item.to || other.to == item.from;
        let is_a_name = |other: &Item| other.phrase.named().is_some();
        let follows_a_name = item.joint == Joint::And && self.ledger.before(item).as_ref().is_some_and(is_a_name);
        if follows_a_name && !negated || !first.0.whole && self.ledger.beside(item).filter(is_a_name).any(touches) {
            return None;
        }
        let Some(field) = first.0.field else { return self.companies(&first.0, named).filter(|_| !negated) };
        let mut chosen = vec![first];
        for senses in &named.names[1..] {
            let of_goods = || senses.iter().find(|(other, _)| field.goods && other.field.is_some_and(|own| own.goods));
            chosen.push(senses.iter().find(|(other, _)| other.field == Some(field)).or_else(of_goods)?);
        }
        let id = &named.relation.unwrap_or(field).origin.id;
        // Two separate names for one field cannot both hold, and one can be taken from another only in a tree.
        if self.names(id) && !(negated && field.tree) {
            return None;
        }
        let is_of_one_field = chosen.iter().all(|(mention, _)| mention.field == Some(field));
        let values: Vec<_> = chosen.iter().map(|sense| self.value_of(sense)).collect();
        let condition = if is_of_one_field {
            Condition::equals(id, values)
        } else {
            let each = |((mention, _), value): (&NameSense, Value)| {
                Some(Condition::equals(&mention.field?.origin.id, vec![value]))
            };
            (negated || named.joint == Some(Role::Or)).then_some(())?;
            Condition::Any(chosen.iter().copied().zip(values).map(each).collect::<Option<_>>()?)
        };
        let condition = match named.relation {
            Some(relation) => self.related(condition, relation)?,
            None => condition,
        };
        if chosen.len() > 1 && is_of_one_field && !negated {
            self.said.several = Some((field, named.joint));
        }
        self.said.names_goods |= field.goods;
        self.said.is_implied |=
            *id == self.subject.key || !negated && field.of.as_ref() == Some(&self.subject.origin.id);
        Some(vec![condition.negated_if(negated)])
    }

    fn may_name(&self, named: &Named, mention: &Mention) -> bool {
        let Some(field) = mention.field else { return named.relation.is_none() && named.label.is_none() };
        let id = &field.origin.id;
        // Nothing is sold "to" a salesperson, so a customer of that name is meant.
        let is_no_party = field.me.is_some() && self.subject.party.as_ref().is_some_and(|party| party != id);
        named.label.as_ref().map_or(!mention.needs_label, |label| label.is(id))
            && !(named.via == Some(Role::To) && is_no_party)
            && named.relation.is_none_or(|relation| relation.names_of.as_ref() == Some(id))
            && self.k.has_field(self.subject, id)
    }

    /// A name that is not sure stays text, for the person to settle.
    fn value_of(&mut self, (mention, cost): &NameSense<'k>) -> Value {
        self.cost += cost;
        match &mention.values[..] {
            [only] if !mention.doubtful => only.clone(),
            _ => {
                self.unsure.push(mention.clone());
                Value::Text(mention.typed.to_owned())
            }
        }
    }

    /// One of the asker's companies, or each of them.
    fn companies(&mut self, first: &Mention, named: &Named<'k>) -> Option<Vec<Condition>> {
        let company = |mention: &Mention| Some(mention.values.first()?.name().to_owned());
        let others =
            named.names[1..].iter().map(|senses| company(&senses.iter().find(|(own, _)| own.field.is_none())?.0));
        let names: Vec<_> = std::iter::once(company(first)).chain(others).collect::<Option<_>>()?;
        match &names[..] {
            _ if self.query.company.is_some() => return None,
            [one] => self.query.company = Some(one.clone()),
            _ if self.context.asker.companies().all(|own| names.contains(&own.name)) => {
                self.query.by.push(Grouping::Company)
            }
            _ => return None,
        }
        Some(Vec::new())
    }

    /// A condition on someone's manager, say, for any records of theirs.
    pub(super) fn related(&mut self, condition: Condition, relation: &Field) -> Option<Condition> {
        let (k, link) = (self.k, relation.names_of.as_deref()?);
        if self.subject.key == link {
            self.said.is_implied = true;
            return Some(condition);
        }
        let those = Query { conditions: vec![condition], ..Query::of(&k.subject_keyed_by(link)?.origin.id) };
        k.has_field(self.subject, link).then(|| Condition::within(link, those))
    }

    /// Whether `field` is said to be one of some named values.
    pub(super) fn names(&self, field: &str) -> bool {
        self.query.conditions.iter().any(|own| matches!(own, Condition::Field(own, Test::OneOf(_)) if own == field))
    }

    /// Takes the condition on several names out of the Query, as one condition for each.
    pub(super) fn each_name(&mut self) -> Option<Vec<Condition>> {
        let id = &self.said.several.take()?.0.origin.id;
        let is_it = |own: &mut Condition| matches!(own, Condition::Field(own, Test::OneOf(_)) if own == id);
        let Condition::Field(_, Test::OneOf(values)) = self.query.conditions.extract_if(.., is_it).next()? else {
            return None;
        };
        Some(values.into_iter().map(|value| Condition::equals(id, vec![value])).collect())
    }
}

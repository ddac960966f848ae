//! A newer sheet set against the record: how its amounts differ, and what it has beyond spending what was earned.

use rules::sword_world::{Abilities, Ability, BuyRefusal, Options, Rank, settle_choices};
use strum::IntoStaticStr;

use crate::record::games::sword_world::Adventurer;
use crate::record::{Amount, Balance, Character, Status};
use crate::transfer::Update;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// The measures on which the two disagree.
    pub differences: Vec<Difference>,
    /// Why a player cannot make the update alone. With none, they can.
    pub objections: Vec<Objection>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    pub measure: Measure,
    pub record: Amount,
    pub sheet: Amount,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Measure {
    TotalXp,
    Growth,
    Reputation,
    /// Gold and savings, less debt.
    Money,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Objection {
    /// The sheet has so much more than was earned, or lent.
    Unearned(Balance, Amount),
    /// The sheet lacks so much of a total that was earned.
    Missing(Balance, Amount),
    /// The sheet's new purchases `cost` another amount than it has `paid`.
    WrongPrice {
        balance: Balance,
        cost: i64,
        paid: i64,
    },
    /// An ability has risen by so many points that settle no open choice.
    NotRolled(Ability, i32),
    /// The growth count has moved by another number than the scores.
    Miscounted,
    Level(BuyRefusal),
    Rank(Rank),
    Feat(String),
    Lesson(String),
    TakesBack,
    /// It changes the race, the soulscars, a trait or an item, or raises what gear adds.
    Correction,
    OutOfPlay,
}

impl Comparison {
    /// Compares an update, or returns None if it is not of an adventurer.
    pub fn of(update: &Update, options: Options) -> Option<Self> {
        let old = update.old.sheet.adventurer()?;
        let new = update.new.sheet.adventurer()?;
        let mut comparison = Self { differences: Vec::new(), objections: Vec::new() };
        comparison.compare_totals(update);
        comparison.compare_growth(old, new);
        comparison.compare_money(&update.old, &update.new);
        comparison.compare_purchases(update, old, new, options);
        if needs_a_correction(old, new)
            || update.old.traits != update.new.traits
            || update.old.items != update.new.items
        {
            comparison.objections.push(Objection::Correction);
        }
        if update.old.status != Status::Active {
            comparison.objections.push(Objection::OutOfPlay);
        }
        Some(comparison)
    }

    /// Compares the XP and the reputation that were earned, which no purchase changes.
    fn compare_totals(&mut self, Update { old, new, reputation_withheld, .. }: &Update) {
        let totals = [
            (Measure::TotalXp, Balance::XpTotal, Amount::ZERO),
            (Measure::Reputation, Balance::Reputation, *reputation_withheld),
        ];
        for (measure, balance, withheld) in totals {
            let record = old.balances.get(&balance);
            let sheet = new.balances.get(&balance) + withheld;
            self.note(measure, record, sheet);
            if sheet > record {
                self.objections.push(Objection::Unearned(balance, sheet - record));
            } else if sheet < record {
                self.objections.push(Objection::Missing(balance, record - sheet));
            }
        }
    }

    fn compare_growth(&mut self, old: &Adventurer, new: &Adventurer) {
        self.note(Measure::Growth, i64::from(old.growth.total).into(), i64::from(new.growth.total).into());
        let grown = Abilities::from_fn(|it| new.build.abilities[it] - old.build.abilities[it]);
        let choices: Vec<_> = old.choices.iter().map(|choice| choice.between).collect();
        let mut not_rolled = grown;
        for ability in settle_choices(&choices, grown).into_iter().flatten() {
            not_rolled[ability] -= 1;
        }
        for ability in Ability::ALL.into_iter().filter(|&it| not_rolled[it] > 0) {
            self.objections.push(Objection::NotRolled(ability, not_rolled[ability]));
        }
        if not_rolled.is_zero() && i64::from(new.growth.total - old.growth.total) != grown.sum() {
            self.objections.push(Objection::Miscounted);
        }
    }

    /// Compares money and currencies. They may fall by any amount, since the record knows no prices of gear.
    fn compare_money(&mut self, old: &Character, new: &Character) {
        let money = |it: &Character| {
            it.balances.get(&Balance::Gold) + it.balances.get(&Balance::Savings) - it.balances.get(&Balance::Debt)
        };
        self.note(Measure::Money, money(old), money(new));
        if money(new) > money(old) {
            self.objections.push(Objection::Unearned(Balance::Gold, money(new) - money(old)));
        }
        for (balance, from, to) in old.balances.differences(&new.balances) {
            if to > from && matches!(balance, Balance::Debt | Balance::AbyssShards | Balance::Currency(_)) {
                self.objections.push(Objection::Unearned(balance.clone(), to - from));
            }
        }
    }

    fn compare_purchases(&mut self, update: &Update, old: &Adventurer, new: &Adventurer, options: Options) {
        let bill = old.build.bill_for(&new.build, options);
        let lowers_a_score = Ability::ALL.into_iter().any(|it| new.build.abilities[it] < old.build.abilities[it]);
        let xp_spent = |it: &Character| it.xp_total() - it.xp_unspent();
        let xp_paid = xp_spent(&update.new) - xp_spent(&update.old);
        let reputation_spent = |it: &Character| it.balances.get(&Balance::ReputationSpent).units();
        let reputation_paid = reputation_spent(&update.new) - reputation_spent(&update.old);

        if bill.takes_back || lowers_a_score || xp_paid < 0 || reputation_paid < 0 {
            self.objections.push(Objection::TakesBack);
        } else {
            if bill.refused.is_empty() && xp_paid != bill.xp {
                self.objections.push(Objection::WrongPrice { balance: Balance::XpTotal, cost: bill.xp, paid: xp_paid });
            }
            // Reputation also buys things that only the sheet keeps, so more may be paid.
            if reputation_paid < bill.reputation {
                let cost = bill.reputation;
                self.objections.push(Objection::WrongPrice {
                    balance: Balance::Reputation,
                    cost,
                    paid: reputation_paid,
                });
            }
        }
        self.objections.extend(bill.refused.into_iter().map(Objection::Level));
        if let Some(rank) = bill.refused_rank {
            self.objections.push(Objection::Rank(rank));
        }
        self.objections.extend(bill.illegal_feats.into_iter().map(Objection::Feat));
        self.objections.extend(bill.illegal_lessons.into_iter().map(Objection::Lesson));
    }

    fn note(&mut self, measure: Measure, record: Amount, sheet: Amount) {
        if record != sheet {
            self.differences.push(Difference { measure, record, sheet });
        }
    }
}

/// Whether the new sheet has what only `/character edit` could give it.
fn needs_a_correction(old: &Adventurer, new: &Adventurer) -> bool {
    new.soulscars != old.soulscars
        || new.build.race != old.build.race
        || new.build.hp_bonus > old.build.hp_bonus
        || new.build.mp_bonus > old.build.mp_bonus
        || Ability::ALL.into_iter().any(|it| new.build.item_bonuses[it] > old.build.item_bonuses[it])
}

//! What one of a rulebook's rewards pays each character.

use rules::dice::Dice;
use rules::formula::{Formula, Number, Scope, Variable};
use rules::rulebook::{Pays, Reward};
use serde::{Deserialize, Serialize};

use super::values::is_default;
use super::{Amount, Balance, Balances, Campaign, Character, Checkable, FormulaFailure, Rules};

/// A reward as a command names it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RewardTerms {
    pub name: String,
    pub count: Amount,
    /// What the count stands for, if the rulebook says.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub of: Option<String>,
}

/// How one balance of a reward was worked out for one character.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Working {
    pub balance: Balance,
    pub amount: Amount,
    /// The formula with its numbers and dice, unless it is a bare number. It holds no typed text but a table's name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shown: String,
    /// At a session's end, the formula for another count. It is empty if the dice would have been others.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub again: Option<String>,
}

/// What one balance of a reward can come to, before any die is thrown.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Prospect {
    pub balance: Balance,
    pub range: [Amount; 2],
    pub shown: String,
    pub dice: u32,
}

/// One payment of a reward, to one party.
pub struct Reckoning<'a> {
    campaign: &'a Campaign,
    rules: Rules,
    pays: Pays,
    /// Whether what would be taken is left out.
    only_gains: bool,
    count: Amount,
    party: u32,
    party_level: u32,
}

impl<'a> Reckoning<'a> {
    pub fn new(campaign: &'a Campaign, reward: &Reward, count: Amount, party: &[Character]) -> Self {
        let levels: u64 = party.iter().map(|character| u64::from(campaign.level_of(character))).sum();
        Self {
            campaign,
            rules: campaign.rules(),
            pays: reward.pays.clone(),
            only_gains: false,
            count,
            party: party.len() as u32,
            party_level: (levels / party.len().max(1) as u64) as u32,
        }
    }

    /// The same payment, as the GM's own character gets it.
    pub fn for_gm(&self, reward: &Reward) -> Self {
        let percent = self.campaign.settings.gm_reward();
        let scaled =
            || reward.pays.iter().map(|(balance, formula)| (balance.clone(), formula.percent(percent))).collect();
        let pays = reward.gm.clone().unwrap_or_else(scaled);
        Self { pays, only_gains: reward.gm.is_none(), rules: self.rules.clone(), ..*self }
    }

    pub fn prospects(&self, character: &Character) -> Result<Vec<Prospect>, FormulaFailure> {
        let mut prospects = Vec::new();
        for (balance, formula) in &self.pays {
            let prospect = self.campaign.work_out(formula, character, |formula, scope| {
                let scope = self.widen(scope);
                let [least, most] = formula.range(&scope)?;
                let range = [self.amount(balance, least)?, self.amount(balance, most)?];
                Ok(Prospect {
                    balance: balance.clone(),
                    range,
                    shown: formula.preview(&scope)?,
                    dice: formula.most_dice(&scope)?,
                })
            })?;
            if !self.only_gains || prospect.range[1].is_positive() {
                prospects.push(prospect);
            }
        }
        Ok(prospects)
    }

    /// Throws the dice. With `can_be_amended`, each working keeps what it takes to work it out for another count.
    pub fn roll(
        &self,
        character: &Character,
        can_be_amended: bool,
        dice: &mut dyn Dice,
    ) -> Result<Vec<Working>, FormulaFailure> {
        let mut workings = Vec::new();
        for (balance, formula) in &self.pays {
            let working = self.campaign.work_out(formula, character, |formula, scope| {
                let worked = formula.roll(&self.widen(scope), dice)?;
                let again = if !can_be_amended || !formula.uses(Variable::Count) {
                    None
                } else if formula.throws_by_count() {
                    Some(String::new())
                } else if self.only_gains {
                    Some(format!("max({}, 0)", worked.for_another_count()))
                } else {
                    Some(worked.for_another_count())
                };
                let amount = self.amount(balance, worked.value)?;
                let is_left_out = self.only_gains && amount == Amount::ZERO;
                let shown = if is_left_out { String::new() } else { worked.working };
                Ok(Working { balance: balance.clone(), amount, shown, again })
            })?;
            workings.push(working);
        }
        Ok(workings)
    }

    fn widen<'s>(&self, scope: Scope<'s>) -> Scope<'s> {
        scope
            .with(Variable::Count, self.count)
            .with(Variable::Party, self.party)
            .with(Variable::PartyLevel, self.party_level)
    }

    fn amount(&self, balance: &Balance, value: Number) -> Result<Amount, rules::formula::Failure> {
        let amount = value.gained(self.rules.has_fractions_of(balance))?;
        Ok(if self.only_gains { amount.max(Amount::ZERO) } else { amount })
    }
}

impl RewardTerms {
    pub fn checkables(&self) -> Vec<Checkable<'_>> {
        let texts = [&self.name].into_iter().chain(&self.of).map(|text| Checkable::Text("reward", text));
        texts.chain([Checkable::Count(self.count)]).collect()
    }
}

impl Working {
    pub fn total(workings: &[Self]) -> Balances {
        workings.iter().map(|working| (working.balance.clone(), working.amount)).collect()
    }

    /// What it would have been with another count. None if that cannot be known.
    pub fn with_count(&self, count: Amount, campaign: &Campaign) -> Option<Self> {
        let Some(again) = &self.again else { return Some(self.clone()) };
        let tables = &campaign.settings.rulebook.tables;
        let formula = Formula::read_frozen(again, tables)?;
        let scope = Scope::new(tables, &|_| Number::ZERO).with(Variable::Count, count);
        let amount = formula.value(&scope).ok()?.gained(campaign.rules().has_fractions_of(&self.balance)).ok()?;
        Some(Self { amount, shown: formula.preview(&scope).ok()?, again: None, ..self.clone() })
    }
}

//! Seeded random posting, with proxies, strangers, edits, deletions and restarts, against a plain model of who earns what.

use itertools::Itertools;
use playground::{Member, Post};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::process::{DAY, Serving};
use crate::speakers::by_the_word;
use crate::table::Table;
use crate::tavern::prose;

const SEEDS: u64 = 3;
const STEPS: usize = 120;
const DAILY_POSTS: usize = 6;

/// Ann's, Bob's and Cy's usual characters, as places among all the characters.
const USUAL: [usize; 3] = [0, 1, 2];
/// The name that nobody's character has.
const STRANGE: &str = "The Grey Lady";
/// A player, a name that they use, and whom it reads as. The first three are a character's whole name.
const NAMES: [(usize, &str, Option<usize>); 9] = [
    (0, "Wolf", Some(0)),
    (1, "Mira", Some(1)),
    (2, "Odo", Some(2)),
    (0, "🌙 Sera | she/her", Some(3)),
    (0, "[Vale] Sera Brightwater", Some(3)),
    (1, "Lady Mira", Some(1)),
    (0, STRANGE, None),
    (1, STRANGE, None),
    (2, STRANGE, None),
];

/// A post that the channel shows.
struct Shown {
    message: Post,
    /// The same for all the copies of one message.
    typed: u64,
    player: usize,
    /// None while it is under the strange name.
    character: Option<usize>,
    words: usize,
    is_copy: bool,
    is_from_downtime: bool,
}

struct Game {
    t: Table,
    random: StdRng,
    shown: Vec<Shown>,
    /// Whom each player has said the strange name is: nobody yet, an NPC, or their usual character.
    answers: [Option<Option<usize>>; 3],
    /// Each text is longer than the last, so no two posts tie.
    words: usize,
}

#[tokio::test]
async fn every_post_pays_whom_a_plain_model_says() {
    for seed in 0..SEEDS {
        let (t, mut bot) = by_the_word().await;
        t.ok(&t.gm, &format!("/campaign set setting:posting-daily-posts value:{DAILY_POSTS}")).await;
        let mut game =
            Game { t, random: StdRng::seed_from_u64(seed), shown: Vec::new(), answers: [None; 3], words: 10 };
        for step in 0..STEPS {
            if step % 40 == 39 {
                bot = game.downtime(bot).await;
            }
            game.step().await;
            if game.random.random_ratio(1, 3) {
                assert_eq!(game.t.due().await, game.due(), "seed {seed}, step {step}");
            }
        }
        game.t.playground.advance(DAY);
        game.t.until_each("xp_total", &game.due()).await;
    }
}

impl Game {
    /// Each player's best posts, where a copy from a downtime takes only a place that is left over.
    fn due(&self) -> Vec<i64> {
        let mut due = vec![0; 4];
        for (player, answer) in self.answers.into_iter().enumerate() {
            let payee = |it: &Shown| it.character.or(answer.flatten());
            let own = self.shown.iter().filter(|it| it.player == player).collect_vec();
            // Copies in a row for one character are one post.
            let posts = own.chunk_by(|one, next| one.typed == next.typed && payee(one) == payee(next));
            let words = |post: &[&Shown]| post.iter().map(|it| it.words as i64).sum::<i64>();
            let earning = posts.filter(|post| post[0].character.is_some() || answer != Some(None));
            for post in earning.sorted_by_key(|post| (post[0].is_from_downtime, -words(post))).take(DAILY_POSTS) {
                if let Some(character) = payee(post[0]) {
                    due[character] += words(post);
                }
            }
        }
        due
    }

    async fn step(&mut self) {
        let (player, name, _) = *NAMES.choose(&mut self.random).unwrap();
        match self.random.random_range(0..12) {
            0 | 1 => self.post_plainly(player),
            2..=4 => self.post_by_proxy(player, &[name], false),
            5 => self.post_by_proxy(0, &["Wolf", "🌙 Sera | she/her", STRANGE], false),
            6 => self.let_a_stranger_copy(name),
            7 => self.edit(),
            8 | 9 => self.delete(),
            10 => self.send_again(),
            _ => {
                let answer = self.random.random_bool(0.5).then_some(USUAL[player]);
                let character = answer.map_or(String::new(), |it| format!("character:{}", NAMES[it].1));
                self.t.run(&self.member(player), &format!("/posting name name:{STRANGE} {character}")).await;
                self.answers[player] = Some(answer);
            }
        }
    }

    async fn downtime(&mut self, bot: Serving) -> Serving {
        assert_eq!(self.t.due().await, self.due());
        bot.stop().await;
        for _ in 0..3 {
            let player = self.random.random_range(0..3);
            self.edit();
            self.delete();
            self.post_by_proxy(player, &[NAMES[player].1], true);
            // The last of these is its player's best, so the model is met only once all is read.
            self.post_plainly(player);
        }
        let bot = self.t.serve(|_| ()).await;
        self.t.until_each("posting_xp_due", &self.due()).await;
        bot
    }

    fn post_plainly(&mut self, player: usize) {
        let (text, words) = self.text();
        let message = self.member(player).say(&self.t.channel, &text);
        let character = Some(USUAL[player]);
        let typed = message.id();
        self.shown.push(Shown { message, typed, player, character, words, is_copy: false, is_from_downtime: false });
    }

    /// One message with a speaker for each name. The proxy rolls a die in each part, which adds a word.
    fn post_by_proxy(&mut self, player: usize, names: &[&str], is_from_downtime: bool) {
        let texts = names.iter().map(|_| self.text()).collect_vec();
        let typed =
            texts.iter().map(|(text, _)| format!("x: {} {{{{1d20}}}}", text.rsplit_once(' ').unwrap().0)).join("\n");
        let original = self.member(player).say(&self.t.channel, &typed);
        for (name, (text, words)) in names.iter().zip(texts) {
            let message = self.member(player).say_by_webhook(&self.t.channel, name, &text);
            let character = NAMES.iter().find(|it| it.1 == *name).and_then(|it| it.2);
            let typed = original.id();
            self.shown.push(Shown { message, typed, player, character, words, is_copy: true, is_from_downtime });
        }
        original.delete();
    }

    fn let_a_stranger_copy(&mut self, name: &str) {
        if let Some(last) = self.shown.last() {
            self.t.guild.member("Eve").say_as(&self.t.channel, name, &last.message.content()).copy.delete();
        }
    }

    fn edit(&mut self) {
        let (text, words) = self.text();
        if let Some(place) = self.any_shown() {
            self.shown[place].message.edit(&text);
            self.shown[place].words = words;
        }
    }

    fn delete(&mut self) {
        if let Some(place) = self.any_shown() {
            self.shown.remove(place).message.delete();
        }
    }

    /// As `pk;reproxy` does. Only Bob's copies are sent again, since he has no message with several speakers.
    fn send_again(&mut self) {
        let Some(old) = self.shown.iter_mut().rfind(|it| it.is_copy && it.player == 1) else { return };
        let (name, character) = if old.character.is_some() { (STRANGE, None) } else { ("Mira", Some(1)) };
        let command = self.t.bob.say(&self.t.channel, "pk;reproxy someone");
        let new = self.t.bob.say_by_webhook(&self.t.channel, name, &old.message.content());
        std::mem::replace(&mut old.message, new).delete();
        command.delete();
        old.character = character;
    }

    fn any_shown(&mut self) -> Option<usize> {
        (!self.shown.is_empty()).then(|| self.random.random_range(0..self.shown.len()))
    }

    fn text(&mut self) -> (String, usize) {
        self.words += 1;
        (prose(self.words), self.words)
    }

    fn member(&self, player: usize) -> Member {
        [&self.t.ann, &self.t.bob, &self.t.cy][player].clone()
    }
}

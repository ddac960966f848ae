//! The races by name. Both editions know them all. What each is like is in `race_table`.
//!
//! The Japanese names are ytsheet2's. A `*` marks an English name that is model-translated.

use super::named::named;

named! {
    /// The races of the core books, then those of the supplements, then the variants.
    pub enum Race {
        Human                = ["Human",                    "人間"],
        Elf                  = ["Elf",                      "エルフ"],
        Dwarf                = ["Dwarf",                    "ドワーフ"],
        Tabbit               = ["Tabbit",                   "タビット"],
        Runefolk             = ["Runefolk",                 "ルーンフォーク"],
        Nightmare            = ["Nightmare",                "ナイトメア"],
        Shadow               = ["Shadow",                   "シャドウ"],
        Lildraken            = ["Lildraken",                "リルドラケン"],
        Grassrunner          = ["Grassrunner",              "グラスランナー"],
        Newman               = ["Newman",                   "ハイマン"],
        Valkyrie             = ["Valkyrie",                 "ヴァルキリー"],
        Lykant               = ["Lykant",                   "リカント"],
        Meria                = ["Meria",                    "メリア"],
        Tiens                = ["Tiens",                    "ティエンス"],
        Leprechaun           = ["Leprechaun",               "レプラカーン"],

        Abyssborn            = ["Abyssborn",                "アビスボーン"],
        Alv                  = ["Alv",                      "アルヴ"],
        Arbor                = ["Arbor",                    "アルボル"],
        BabaYaga             = ["Baba Yaga",                "バーバヤガー"],
        Basilisk             = ["Basilisk",                 "バジリスク"],
        BrokenDrake          = ["Broken Drake",             "ドレイクブロークン", "ドレイク（ブロークン）"],
        Centaur              = ["Centaur",                  "ケンタウロス"],
        DarkDwarf            = ["Dark Dwarf",               "ダークドワーフ"],
        DarkTroll            = ["Dark Troll",               "ダークトロール"],
        Dawn                 = ["Dawn",                     "ドーン"],
        Dhampir              = ["Dhampir",                  "ラルヴァ", "Larva"],
        Diablo               = ["Diablo",                   "ディアボロ"],
        Drake                = ["Drake",                    "ドレイク", "ドレイク（ナイト）"],
        Fey                  = ["Fey",                      "フィー"], // *
        Fluorite             = ["Fluorite",                 "フロウライト"],
        Kobold               = ["Kobold",                   "コボルド"],
        Lamia                = ["Lamia",                    "ラミア"],
        Lizardman            = ["Lizardman",                "リザードマン"], // *
        Lycanthrope          = ["Lycanthrope",              "ライカンスロープ"], // *
        MagitechAngel        = ["Magitech Angel",           "魔動天使"], // *
        ManaFlare            = ["Mana Flare",               "マナフレア"], // *
        Miakis               = ["Miakis",                   "ミアキス"], // *
        NobleElf             = ["Noble Elf",                "ノーブルエルフ"], // *
        Scissorscorpion      = ["Scissorscorpion",          "シザースコーピオン"],
        Sentian              = ["Sentian",                  "センティアン"], // *
        Soleil               = ["Soleil",                   "ソレイユ"],
        Spriggan             = ["Spriggan",                 "スプリガン"],
        Vulcan               = ["Vulcan",                   "バルカン"], // *
        Weakling             = ["Weakling",                 "ウィークリング"],

        ElfSnow              = ["Elf (Snow)",               "エルフ（スノウエルフ）", "Snow Elf", "スノウエルフ"],
        ElfMist              = ["Elf (Mist)",               "エルフ（ミストエルフ）", "Mist Elf", "ミストエルフ"],
        TabbitPico           = ["Tabbit (Pico)",            "タビット（パイカ種タビット）",
                                "Pico Tabbit", "パイカ種タビット"],
        TabbitLupus          = ["Tabbit (Lupus)",           "タビット（リパス種タビット）",
                                "Lupus Tabbit", "リパス種タビット"],
        RunefolkGuardianType = ["Runefolk (Guardian Type)", "ルーンフォーク（護衛型ルーンフォーク）",
                                "Guardian Type Runefolk", "護衛型ルーンフォーク"],
        RunefolkCombatType   = ["Runefolk (Combat Type)",   "ルーンフォーク（戦闘型ルーンフォーク）",
                                "Combat Type Runefolk", "戦闘型ルーンフォーク"],
        NightmareHuman       = ["Nightmare (Human)",        "ナイトメア（人間）"],
        NightmareElf         = ["Nightmare (Elf)",          "ナイトメア（エルフ）"],
        NightmareDwarf       = ["Nightmare (Dwarf)",        "ナイトメア（ドワーフ）"],
        NightmareLildraken   = ["Nightmare (Lildraken)",    "ナイトメア（リルドラケン）"],
        NightmareShadow      = ["Nightmare (Shadow)",       "ナイトメア（シャドウ）", "Shadow-born Nightmare"],
        NightmareSoleil      = ["Nightmare (Soleil)",       "ナイトメア（ソレイユ）", "Soleil-born Nightmare"],
        LildrakenSmallWinged = ["Lildraken (Small-Winged)", "リルドラケン（小翼種リルドラケン）",
                                "Small-Winged Lildraken", "小翼種リルドラケン"],
        LildrakenHairy       = ["Lildraken (Hairy)",        "リルドラケン（有毛種リルドラケン）",
                                "Hairy Lildraken", "有毛種リルドラケン"],
        GrassrunnerAlisha    = ["Grassrunner (Alisha)",     "グラスランナー（アリーシャ）",
                                "Alisha Grassrunner", "アリーシャ"],
        GrassrunnerCrimenos  = ["Grassrunner (Crimenos)",   "グラスランナー（クリメノス）",
                                "Crimenos Grassrunner", "クリメノス"],
        LykantLargeHerbivore = ["Lykant (Large Herbivore)", "リカント（大型草食獣リカント）",
                                "Large Herbivore Lykant", "大型草食獣リカント"],
        LykantSmallHerbivore = ["Lykant (Small Herbivore)", "リカント（小型草食獣リカント）",
                                "Small Herbivore Lykant", "小型草食獣リカント"],
        MeriaCarnivorous     = ["Meria (Carnivorous)",      "メリア（カーニバラスメリア）",
                                "Carnivorous Meria", "カーニバラスメリア"],
        MeriaFungi           = ["Meria (Fungi)",            "メリア（ファンギーメリア）",
                                "Fungi Meria", "ファンギーメリア"],
        TiensTech            = ["Tiens (Tech)",             "ティエンス（ティエンス機解種）",
                                "Tech Tiens", "ティエンス機解種"],
        TiensDaemonic        = ["Tiens (Daemonic)",         "ティエンス（ティエンス魔解種）",
                                "Daemonic Tiens", "ティエンス魔解種"],
        LeprechaunNomad      = ["Leprechaun (Nomad)",       "レプラカーン（放浪種レプラカーン）",
                                "Leprechaun Nomad", "放浪種レプラカーン"],
        LeprechaunExplorer   = ["Leprechaun (Explorer)",    "レプラカーン（探索種レプラカーン）",
                                "Leprechaun Explorer", "探索種レプラカーン"],
        SentianLumiere       = ["Sentian (Lumiere)",        "センティアン（ルミエル）"], // *
        SentianCardia        = ["Sentian (Cardia)",         "センティアン（カルディア）"], // *
        SentianIgnis         = ["Sentian (Ignis)",          "センティアン（イグニス）"], // *
        WeaklingGaruda       = ["Weakling (Garuda)",        "ウィークリング（ガルーダ）"],
        WeaklingTannoz       = ["Weakling (Tannoz)",        "ウィークリング（タンノズ）"],
        WeaklingBasilisk     = ["Weakling (Basilisk)",      "ウィークリング（バジリスク）"],
        WeaklingMinotaur     = ["Weakling (Minotaur)",      "ウィークリング（ミノタウロス）"],
        WeaklingMerman       = ["Weakling (Merman)",        "ウィークリング（マーマン）"], // *
    }
}

impl Race {
    /// Finds a race as [`Race::find`] does, but passes over something unknown in brackets, as in `Elf (of the west)`.
    pub fn recognize(name: &str) -> Option<Self> {
        Self::find(name).or_else(|| Self::find(name.split_once(['(', '（', '[', '［'])?.0))
    }
}

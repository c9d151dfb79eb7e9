//! The accented letters of Latin-1 and Latin Extended-A, as a plain letter and a mark.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AccentPlace {
    Above,
    Below,
    /// Through the letter, in the letter's own rows and columns.
    Across,
}

pub struct Accent {
    pub place: AccentPlace,
    /// Paths as in `Glyph::touched_up`. Above or below a letter, column 2 is its middle.
    pub paths: &'static str,
    /// Each accented letter, followed by its plain one.
    letters: &'static str,
}

const fn accent(place: AccentPlace, paths: &'static str, letters: &'static str) -> Accent {
    Accent { place, paths, letters }
}

static ACCENTS: [Accent; 23] = {
    use AccentPlace::{Above, Across, Below};
    [
        accent(Above, "1021", "ÀAÈEÌIÒOÙUàaèeìıòoùu"),
        accent(Above, "2130", "ÁAÉEÍIÓOÚUÝYáaéeíıóoúuýyĆCćcĹLĺlŃNńnŔRŕrŚSśsŹZźzģgŉn"),
        accent(Above, "112031", "ÂAÊEÎIÔOÛUâaêeîıôoûuĈCĉcĜGĝgĤHĥhĴJĵȷŜSŝsŴWŵwŶYŷy"),
        accent(Above, "01103140", "ÃAÑNÕOãañnõoĨIĩıŨUũu"),
        accent(Above, "11 31", "ÄAËEÏIÖOÜUäaëeïıöoüuÿyŸY"),
        accent(Above, "2011223120", "ÅAåaŮUůu"),
        accent(Above, "1131", "ĀAāaĒEēeĪIīıŌOōoŪUūu"),
        accent(Above, "10112131 3130", "ĂAăaĔEĕeĞGğgĬIĭıŎOŏoŬUŭu"),
        accent(Above, "21", "ĊCċcĖEėeĠGġgİIŻZżz"),
        accent(Above, "102130", "ČCčcĎDĚEěeŇNňnŘRřrŠSšsŤTŽZžz"),
        accent(Above, "1120 3140", "ŐOőoŰUűu"),
        accent(Below, "202112", "ÇCçcĢGĶKķkĻLļlŅNņnŖRŗrŞSşsŢTţtȘSșsȚTțt"),
        accent(Below, "403142", "ĄAąaĘEęeŲUųu"),
        accent(Below, "201122", "ĮIįi"),
        accent(Across, "4006", "ØO"),
        accent(Across, "4206", "øo"),
        accent(Across, "0323", "ÐDĐD"),
        accent(Across, "0422", "ŁLłl"),
        accent(Across, "0141", "đdĦHħh"),
        accent(Across, "1434", "ŦTŧt"),
        accent(Across, "2120", "ĽLľl"),
        accent(Across, "5150", "ďdťt"),
        accent(Across, "23", "ĿLŀl"),
    ]
};

/// The plain letter of `character`, and its accent if it has one.
pub fn split_accent(character: char) -> (char, Option<&'static Accent>) {
    if ('À'..='ț').contains(&character) {
        for accent in &ACCENTS {
            let mut letters = accent.letters.chars();
            while let (Some(accented), Some(plain)) = (letters.next(), letters.next()) {
                if accented == character {
                    return (plain, Some(accent));
                }
            }
        }
    }
    (character, None)
}

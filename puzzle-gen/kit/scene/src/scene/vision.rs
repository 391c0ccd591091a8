//! How colours look with full colour vision, and with one kind of cone missing.

use super::Colour;

#[derive(Clone, Copy, Debug)]
pub enum Vision {
    Typical,
    Protan,
    Deutan,
    Tritan,
}

impl Vision {
    pub const ALL: [Self; 4] = [Self::Typical, Self::Protan, Self::Deutan, Self::Tritan];

    /// The linear red, green and blue that are seen, by Machado, Oliveira and Fernandes (2009).
    pub fn sees(self, colour: Colour) -> [f64; 3] {
        let matrix = match self {
            Self::Typical => [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
            Self::Protan => {
                [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]
            }
            Self::Deutan => [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
            Self::Tritan => {
                [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.147], [0.005, 0.691, 0.304]]
            }
        };
        let linear = colour.channels().map(|channel| match f64::from(channel) / 255.0 {
            dark @ ..0.04045 => dark / 12.92,
            light => libm::pow((light + 0.055) / 1.055, 2.4),
        });
        matrix.map(|row| weighed(row, linear).clamp(0.0, 1.0))
    }

    pub fn contrast(self, one: Colour, other: Colour) -> f64 {
        let [one, other] =
            [one, other].map(|it| weighed([0.2126, 0.7152, 0.0722], self.sees(it)) + 0.05);
        one.max(other) / one.min(other)
    }
}

pub fn weighed(weights: [f64; 3], values: [f64; 3]) -> f64 {
    weights.into_iter().zip(values).map(|(weight, value)| weight * value).sum()
}

//! The rivals' heads, on a coin of radius 100 with y downward. Later parts lie on earlier ones.

use Shade::{Dark, Light, Middle};
use Symmetry::{One, Pair, Whole};

pub(super) const HEADS: [&[Part]; 5] = [MOUSE, MAGPIE, OWL, FOX, DRAGON];

#[derive(Clone, Copy)]
pub(super) enum Shade {
    Dark,
    Middle,
    Light,
}

#[derive(Clone, Copy)]
pub(super) enum Symmetry {
    One,
    /// With its mirror image.
    Pair,
    /// The right half of one outline.
    Whole,
}

pub(super) enum Form {
    /// The centre and the radii.
    Oval([i8; 4]),
    /// x and y in turn. Each corner is rounded, unless its point is given twice.
    Outline(&'static [i8]),
}

pub(super) struct Part(pub(super) Shade, pub(super) Symmetry, pub(super) Form);

const fn oval(shade: Shade, symmetry: Symmetry, oval: [i8; 4]) -> Part {
    Part(shade, symmetry, Form::Oval(oval))
}

const fn outline(shade: Shade, symmetry: Symmetry, points: &'static [i8]) -> Part {
    Part(shade, symmetry, Form::Outline(points))
}

const MOUSE: &[Part] = &[
    oval(Dark, Pair, [40, -32, 27, 28]),
    oval(Middle, Pair, [42, -33, 18, 19]),
    outline(Dark, Whole, &[0, -36, 24, -34, 44, -8, 40, 20, 14, 52, 0, 64]),
    outline(Middle, Whole, &[0, 10, 12, 18, 20, 36, 9, 54, 0, 59]),
    oval(Light, Pair, [18, 0, 9, 10]),
    oval(Dark, Pair, [17, 1, 5, 6]),
    oval(Light, Pair, [19, -1, 2, 2]),
    oval(Dark, One, [0, 45, 8, 6]),
    outline(Dark, Pair, &[18, 38, 18, 38, 66, 24, 66, 24, 19, 41, 19, 41]),
    outline(Dark, Pair, &[16, 43, 16, 43, 64, 44, 64, 44, 15, 46, 15, 46]),
    outline(Dark, Pair, &[13, 48, 13, 48, 50, 61, 50, 61, 12, 51, 12, 51]),
];

const MAGPIE: &[Part] = &[
    outline(
        Dark,
        One,
        &[
            -56, 52, -56, 52, -46, 24, -48, -18, -28, -54, 8, -58, 28, -38, 32, -30, 32, -30, 56,
            -26, 76, -10, 76, -10, 52, -5, 28, 0, 28, 0, 24, 16, 40, 36, 40, 62, 40, 62, 0, 84,
            -38, 70,
        ],
    ),
    outline(Middle, One, &[28, -29, 28, -29, 52, -25, 71, -12, 71, -12, 26, -15, 26, -15]),
    outline(Middle, One, &[26, -12, 26, -12, 62, -10, 62, -10, 48, -7, 27, -4, 27, -4]),
    outline(
        Light,
        One,
        &[34, 58, 34, 58, 33, 36, 20, 26, 20, 26, 6, 34, -2, 54, -6, 71, -6, 71, 16, 70],
    ),
    outline(
        Light,
        One,
        &[-49, 50, -49, 50, -42, 26, -34, 12, -34, 12, -18, 26, -16, 50, -24, 66, -24, 66, -38, 61],
    ),
    outline(
        Middle,
        One,
        &[-38, -14, -38, -14, -34, -36, -16, -49, 4, -49, 4, -49, -14, -42, -28, -30],
    ),
    oval(Light, One, [4, -26, 10, 10]),
    oval(Dark, One, [6, -26, 6, 6]),
    oval(Light, One, [8, -28, 2, 2]),
];

const OWL: &[Part] = &[
    outline(
        Dark,
        Whole,
        &[0, -44, 24, -44, 54, -60, 54, -60, 48, -36, 62, -10, 56, 34, 28, 62, 0, 72],
    ),
    outline(
        Middle,
        Whole,
        &[0, -12, 0, -12, 14, -30, 38, -34, 55, -10, 48, 20, 22, 32, 0, 22, 0, 22],
    ),
    oval(Light, Pair, [25, -4, 19, 19]),
    oval(Dark, Pair, [24, -3, 11, 11]),
    oval(Light, Pair, [27, -7, 3, 3]),
    outline(Dark, Pair, &[0, -8, 0, -8, 20, -26, 52, -34, 52, -34, 30, -38, 0, -30, 0, -30]),
    outline(Dark, Whole, &[0, 2, 0, 2, 11, 12, 11, 12, 7, 26, 0, 38, 0, 38]),
    outline(Light, Whole, &[0, 8, 0, 8, 6, 13, 6, 13, 4, 22, 0, 31, 0, 31]),
    outline(Middle, Pair, &[14, 41, 14, 41, 22, 45, 22, 45, 30, 39, 30, 39, 22, 51, 22, 51]),
    outline(Middle, Whole, &[0, 56, 0, 56, 8, 51, 8, 51, 0, 62, 0, 62]),
];

const FOX: &[Part] = &[
    outline(
        Dark,
        Whole,
        &[
            0, -32, 16, -30, 16, -30, 32, -52, 50, -62, 50, -62, 56, -38, 50, -14, 50, -14, 56, 4,
            72, 18, 72, 18, 44, 36, 18, 52, 9, 70, 0, 72,
        ],
    ),
    outline(
        Middle,
        Pair,
        &[25, -28, 25, -28, 34, -43, 46, -53, 46, -53, 49, -36, 44, -19, 44, -19],
    ),
    outline(Light, Pair, &[63, 18, 63, 18, 42, 31, 17, 46, 10, 56, 10, 56, 10, 34, 26, 16, 46, 12]),
    outline(Middle, Whole, &[0, -24, 0, -24, 7, -6, 4, 30, 0, 48, 0, 48]),
    outline(Light, Pair, &[13, 8, 13, 8, 22, -6, 39, -9, 39, -9, 32, 6]),
    oval(Dark, Pair, [25, 0, 3, 6]),
    oval(Middle, One, [0, 61, 5, 4]),
];

const DRAGON: &[Part] = &[
    outline(
        Middle,
        One,
        &[
            -44, -12, -44, -12, -70, -6, -70, -6, -50, 6, -50, 6, -72, 22, -72, 22, -50, 26, -50,
            26, -62, 46, -62, 46, -36, 44, -36, 44,
        ],
    ),
    outline(
        Dark,
        One,
        &[-14, -28, -14, -28, -36, -40, -58, -50, -58, -50, -46, -28, -32, -12, -32, -12],
    ),
    outline(
        Dark,
        One,
        &[4, -32, 4, -32, -10, -54, -30, -70, -30, -70, -24, -48, -16, -24, -16, -24],
    ),
    outline(
        Dark,
        One,
        &[
            -46, 60, -46, 60, -50, 20, -40, -20, -14, -36, 10, -38, 24, -24, 24, -24, 48, -18, 48,
            -18, 56, -27, 68, -22, 74, -8, 70, 4, 70, 4, 40, 6, 12, 10, 12, 10, 38, 22, 62, 24, 62,
            24, 56, 34, 30, 36, 6, 30, 6, 30, 2, 44, 14, 60, 20, 73, 20, 73, -16, 76,
        ],
    ),
    outline(Middle, One, &[26, 36, 26, 36, 36, 52, 36, 52, 42, 35, 42, 35]),
    outline(Dark, One, &[56, 4, 56, 4, 60, 15, 60, 15, 65, 3, 65, 3]),
    outline(Dark, One, &[40, 5, 40, 5, 44, 14, 44, 14, 49, 4, 49, 4]),
    outline(Dark, One, &[48, 24, 48, 24, 53, 16, 53, 16, 56, 25, 56, 25]),
    outline(Light, One, &[-8, -20, -8, -20, 6, -24, 20, -12, 20, -12, 2, -7]),
    oval(Dark, One, [6, -15, 2, 6]),
    oval(Light, One, [61, -15, 3, 3]),
    outline(
        Middle,
        One,
        &[
            -6, -2, -6, -2, -22, 0, -34, -8, -34, -8, -30, 6, -30, 6, -38, 12, -38, 12, -24, 16,
            -24, 16, -26, 26, -26, 26, -10, 22, -2, 12,
        ],
    ),
    outline(Middle, One, &[-14, 36, -14, 36, -2, 36, -2, 36, -2, 43, -2, 43, -13, 44, -13, 44]),
    outline(Middle, One, &[-12, 48, -12, 48, 0, 47, 0, 47, 4, 54, 4, 54, -9, 57, -9, 57]),
    outline(Middle, One, &[-7, 61, -7, 61, 6, 57, 6, 57, 11, 65, 11, 65, -3, 70, -3, 70]),
];

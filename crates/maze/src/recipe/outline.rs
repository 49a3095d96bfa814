//! The names of the built-in outlines.

use crate::names::named_choices;

/// What a group of [`Outline`]s has in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Subject {
    /// Animals.
    Animals,
    /// Vehicles.
    Vehicles,
    /// The seasons and their holidays.
    Seasons,
    /// Food.
    Food,
    /// Plain figures with straight edges.
    Shapes,
}

impl Subject {
    /// Every subject, in the order that menus list them.
    pub const ALL: &[Self] =
        &[Self::Animals, Self::Vehicles, Self::Seasons, Self::Food, Self::Shapes];

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Animals => "animals",
            Self::Vehicles => "vehicles",
            Self::Seasons => "seasons",
            Self::Food => "food",
            Self::Shapes => "shapes",
        }
    }

    /// Its outlines.
    pub fn outlines(self) -> impl Iterator<Item = Outline> + Clone {
        Outline::ALL.iter().copied().filter(move |outline| outline.subject() == self)
    }
}

macro_rules! outlines {
    ($($variant:ident $name:literal $subject:ident $($note:literal)?,)*) => {
        /// A built-in silhouette for a maze to fill. It keeps its proportions and is centred on the grid.
        ///
        /// The first six need about 25 cells a side. Those after the diamond are whole pictures, with
        /// their own places to go in and come out, and show at 10.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Outline {
            $(#[doc = concat!("`", $name, "`. ", $($note)?)] $variant,)*
        }

        impl Outline {
            /// Every outline.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name on the command line.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// The group that menus list it in.
            pub const fn subject(self) -> Subject {
                match self {
                    $(Self::$variant => Subject::$subject,)*
                }
            }
        }
    };
}

// An ID holds the index, so new ones go last.
outlines! {
    Heart "heart" Seasons,
    Star "star" Seasons,
    Cat "cat" Animals,
    Rabbit "rabbit" Animals,
    Fish "fish" Animals,
    Butterfly "butterfly" Animals,
    Triangle "triangle" Shapes "A triangle. Its edges follow the lines of the cells on every shape but circles.",
    Hexagon "hexagon" Shapes "A hexagon. Its edges follow the lines of hexagonal and triangular cells.",
    Diamond "diamond" Shapes "A diamond. Its edges follow the lines of the cells on every shape but circles.",
    Elephant "elephant" Animals,
    Whale "whale" Animals,
    Turtle "turtle" Animals,
    Owl "owl" Animals,
    Penguin "penguin" Animals,
    Snail "snail" Animals,
    Pig "pig" Animals,
    Duck "duck" Animals,
    Bear "bear" Animals,
    Frog "frog" Animals,
    Dinosaur "dinosaur" Animals,
    Octopus "octopus" Animals,
    Ladybird "ladybird" Animals,
    Sheep "sheep" Animals,
    Puppy "puppy" Animals,
    Crab "crab" Animals,
    Rocket "rocket" Vehicles,
    Car "car" Vehicles,
    Bus "bus" Vehicles,
    Train "train" Vehicles,
    Boat "boat" Vehicles,
    Aeroplane "aeroplane" Vehicles,
    Submarine "submarine" Vehicles,
    Balloon "balloon" Vehicles,
    Helicopter "helicopter" Vehicles,
    Lorry "lorry" Vehicles,
    Tractor "tractor" Vehicles,
    Saucer "saucer" Vehicles,
    Snowman "snowman" Seasons,
    Fir "fir" Seasons,
    Pumpkin "pumpkin" Seasons,
    Ghost "ghost" Seasons,
    Egg "egg" Seasons,
    Sun "sun" Seasons,
    Umbrella "umbrella" Seasons,
    Leaf "leaf" Seasons,
    Present "present" Seasons,
    Bell "bell" Seasons,
    Stocking "stocking" Seasons,
    Lantern "lantern" Seasons,
    Flower "flower" Seasons,
    Apple "apple" Food,
    Pear "pear" Food,
    Strawberry "strawberry" Food,
    IceCream "ice-cream" Food,
    Cupcake "cupcake" Food,
    Pizza "pizza" Food,
    Mushroom "mushroom" Food,
    Pineapple "pineapple" Food,
    Teapot "teapot" Food,
    Cheese "cheese" Food,
    Doughnut "doughnut" Food,
    Watermelon "watermelon" Food,
}

named_choices!(Outline, "outline");

#include "core/look/music.h"

namespace coil {
namespace {

// General MIDI's programs and drums.
// clang-format off
enum Program : std::uint8_t {
    ElectricPiano = 4, Celesta = 8, Glockenspiel = 9, MusicBox = 10, Vibraphone = 11, Marimba = 12,
    Guitar = 24, UprightBass = 32, FingeredBass = 33, SynthBass = 38, Cello = 42, TremoloStrings = 44,
    Pizzicato = 45, Harp = 46, Timpani = 47, Strings = 48, SlowStrings = 49, SynthStrings = 50, Choir = 52,
    Horn = 60, Oboe = 68, Flute = 73, PanFlute = 75, SquareLead = 80, SawLead = 81, WarmPad = 89,
    Polysynth = 90, HaloPad = 94, Koto = 107, Kalimba = 108, Woodblock = 115, Taiko = 116, Surf = 122,
    Birds = 123, Drums = MusicPart::kDrums,
};
enum Drum : std::uint8_t {
    Kick = 36, SideStick = 37, Snare = 38, Clap = 39, HiHat = 42, Tambourine = 54, Conga = 64, Shaker = 70,
};

// A part is {program, key, velocity, intensity, line}. The ambience comes last. Its lines have a prime number
// of bars, so that it falls differently on each repeat of a section. Velocities are set so that all tunes are
// equally loud, and stand 3 to 14 dB above the other parts.

const MusicPiece kGardenPiece{96, "AABaCBAc", {
    {"cgafcgfc", "e-g-g-ag d---g--- e-a-a-Ca f---a-g- e-g-C-DE D-b-g--- a-C-a-gf e-------"},
    {"fgeafgcc", "a---C-a- b---D-b- g-b-E-D- C---a--- a-C-F-E- D---b-g- C-----g- e---...."},
    {"afcgafdg", "E---C--- a------- g---e-g- d------- E---C-D- C---a--- f-a-D-C- b---g---"}}, {
    {Flute, 60, 62, 0, ""},
    {Guitar, 48, 60, 0, "15808580 15805858"},
    {SlowStrings, 60, 42, 0, "*"},
    {UprightBass, 48, 72, 1, "1--5 1-5-"},
    {Drums, Shaker, 66, 1, "xoxoxoxo"},
    {Marimba, 72, 79, 2, ".5.3.5.8 .5.3.83."},
    {Drums, SideStick, 77, 2, ".x.x"},
    {Drums, Kick, 69, 3, "x..ox..."},
    {Glockenspiel, 72, 70, 3, ""},
    {Birds, 62, 43, 0, ". .x-. . . ..o- . . . o-.. . ."}}};

const MusicPiece kGlowPiece{104, "ABAbCBaC", {
    {"afcgafcg", "E--C--a- C------- g--C--E- D------- E--C--a- C--D--E- G---E--- D-------"},
    {"fgaafgcc", "a-C-F--- D-b-g--- a-C-E-D- C------- F---E-C- D---b-D- E------- --------"},
    {"dafgdaeg", "F---E-D- E---C--- C-a-C-D- b------- D-F-A--- E---C-E- G---E--- D-------"}}, {
    {Vibraphone, 60, 63, 0, ""},
    {WarmPad, 60, 44, 0, "*"},
    {ElectricPiano, 60, 57, 0, "15835853"},
    {SynthBass, 36, 68, 1, "1..1..1. 1..1..58"},
    {Drums, HiHat, 89, 1, ".x.x.x.x"},
    {Drums, Kick, 64, 2, "xxxx"},
    {Drums, Clap, 66, 3, ".x.x"},
    {Celesta, 72, 55, 3, "8.5.0.5.8.5.0.85"}}};

const MusicPiece kNeonPiece{126, "AABBaCBAcB", {
    {"aafgaafe", "a-a-C-a- E--D--C- a-a-C-a- D--b--g- a-a-C-a- E--G--E- F-E-C-a- b-------"},
    {"fgaafgee", "C--C--D- D--D--E- E---C-a- --..a-b- C--C--D- D--D--G- E------- b---...."},
    {"ddaaddeg", "D-F-A-F- D---.... C-E-A-E- C---.... D-F-A-F- D-E-F--- G---E--- D---b---"}}, {
    {SquareLead, 60, 54, 0, ""},
    {SynthBass, 36, 68, 0, "1.1.8.1.1.1.8.1."},
    {SynthStrings, 60, 42, 0, "*"},
    {Drums, Kick, 63, 1, "xxxx"},
    {Drums, HiHat, 82, 1, "oxoxoxox"},
    {Drums, Snare, 51, 2, ".x.x .x.x .x.x ..x...xo"},
    {Polysynth, 60, 54, 2, "...*..*."},
    {SawLead, 72, 44, 3, "1358135813581358"}}};

const MusicPiece kRibbonPiece{112, "ABAcBCAb", {
    {"cfagcfgg", "g-C-E-DC C--a--f- a-C-E-G- D------- E-G-E-DC a--C--F- D--b--g- D-------"},
    {"aefcdfgg", "C--b--a- b--g--e- a--g--f- g------- f-a-D--- a-C-F--- G--D--b- g-------"},
    {"fgcafgcc", "F---E-C- D---g--- E-D-C-g- a------- C-D-F-A- G---D--- E--D--C- C-------"}}, {
    {Kalimba, 60, 82, 0, ""},
    {Harp, 48, 38, 0, "158085158085"},
    {HaloPad, 60, 44, 0, "*"},
    {FingeredBass, 36, 61, 1, "1--1--5-"},
    {Drums, Shaker, 70, 1, "xooxooxo"},
    {Drums, Conga, 56, 2, "...x..xo"},
    {Drums, Kick, 67, 2, "x..x..x."},
    {PanFlute, 60, 45, 3, ""}}};

const MusicPiece kSchoolPiece{72, "AaBAcCb", {
    {"aaddaaee", "E...C.a. C.b.a... F...D.a. F.E.D... E...C.a. a.C.E... b...g.e. b......."},
    {"ffaaddee", "C.a.F... C....... E.C.A... E....... F.E.D.a. D....... E...b... g......."},
    {"adafadea", "a....... D....... C...b... a....... E....... F...E.D. b....... a......."}}, {
    {MusicBox, 72, 65, 0, ""},
    {SlowStrings, 48, 52, 0, "*"},
    {Harp, 48, 43, 1, "1.5.8.5."},
    {Pizzicato, 48, 52, 2, "1.1.5.1."},
    {TremoloStrings, 72, 34, 3, "*"},
    {Timpani, 48, 57, 3, "1..11..."},
    {WarmPad, 33, 57, 0, "x - - -"},
    {Woodblock, 36, 54, 0, ". . o.x.o.x. o.o..... . . . . ....o.o. o....... . . ."}}};

const MusicPiece kSnowPiece{88, "ABaCBAc", {
    {"agfeagfa", "a---C-b- g---d--- f-a-C-a- b---e--- a---C-E- D---b-g- a---g-f- e-------"},
    {"fcgafcee", "C---D-E- E---g--- D---C-b- a------- C-D-F-E- E---C--- b---g-a- b-------"},
    {"ddaafgaa", "D---F--- A---F-D- E---C--- a------- F---E-C- D---b-g- a------- --------"}}, {
    {Horn, 48, 51, 0, ""},
    {Choir, 60, 37, 0, "*"},
    {Harp, 60, 41, 0, "15851585"},
    {Cello, 48, 47, 1, "1--1--5-"},
    {Taiko, 48, 57, 2, "x..o..x. x..o.oxo"},
    {Strings, 60, 55, 3, "1.1.5.1.8.1.5.1."},
    {Drums, Tambourine, 53, 3, ".x.x"},
    // Wind, and the crackle of fire.
    {Surf, 48, 42, 0, "x - o - x-- - -"},
    {Woodblock, 96, 66, 0, "o...x.o......o.x...o... ..xo....o..x.....oo .o....x...o.o....x......o"}}};

const MusicPiece kGlacierPiece{80, "AaBACbC", {
    {"aecgaefe", "a---e-a- b---g--- C---g-E- D------- E---C-a- b---E--- C-a-f-a- e-------"},
    {"dafcdaee", "D---a-D- E---C--- F-E-C-a- g------- f-a-D-F- E---a--- b---g-b- E-------"},
    {"fgaefgaa", "a-C-F--- G---D--- E---C-E- b------- C-a-C-F- D---b-D- C---b--- a-------"}}, {
    {Horn, 48, 51, 0, ""},
    {HaloPad, 60, 44, 0, "*"},
    {Celesta, 72, 45, 0, "1.58.5.8 0.85.8.5"},
    {Cello, 48, 47, 1, "1---1-5-"},
    {Timpani, 48, 57, 2, "1..1..1. 1..1.155"},
    {TremoloStrings, 72, 34, 3, "*"},
    {Taiko, 48, 57, 3, "x.o.x.oo"},
    // Wind, and the creak of ice.
    {Surf, 55, 42, 0, "o - x - - o-- -"},
    {Woodblock, 41, 54, 0, ". ....xo.. . . oo.x.... . . . ..o..... . ."}}};

const MusicPiece kStarsPiece{132, "AABaCBAbCA", {
    {"ddfcddga", "d-a-D-a- F--E--D- C-a-f-a- g--e--c- d-a-D-E- F--G--A- G-D-b-D- E-------"},
    {"fcgdfcaa", "A--F--C- G--E--C- D-g-b-D- F---D--- C-F-A-F- E-G-E-C- a-C-E-D- E---...."},
    {"egdaegff", "b---E--- D---b--- a-D-F-E- C------- b-E-G-E- D-b-g-b- C---a--- f-------"}}, {
    {SawLead, 60, 50, 0, ""},
    {HaloPad, 60, 44, 0, "*"},
    {SynthBass, 36, 68, 0, ".1.1.1.8 .1.1.581"},
    {Drums, Kick, 63, 1, "xxxx"},
    {Celesta, 72, 50, 1, "158158158158.5.8"},
    {Drums, HiHat, 82, 2, ".xox.xoo"},
    {Drums, Clap, 62, 2, ".x.x .x.x .x.x ..x..xxx"},
    {Polysynth, 60, 52, 3, "*..*..*."}}};
// clang-format on

} // namespace

// The compiler reports a theme that has no piece.
const MusicPiece& musicOf(Theme theme) {
    switch (theme) {
    case Theme::Lawn:
    case Theme::Count: break;
    case Theme::Glow: return kGlowPiece;
    case Theme::Neon: return kNeonPiece;
    case Theme::Ribbon: return kRibbonPiece;
    case Theme::School: return kSchoolPiece;
    case Theme::Snow: return kSnowPiece;
    case Theme::Glacier: return kGlacierPiece;
    case Theme::Stars: return kStarsPiece;
    }
    return kGardenPiece;
}

} // namespace coil

// The sounds that loop: ambience, and a piece of music.
#include "synthesis.h"

#include <array>
#include <cmath>
#include <numbers>

namespace corbel::sounds {

namespace {

/// From 0 to 1 and back, once in that many seconds.
double swell(double time, double period, double phase = 0) {
    return 0.5 - 0.5 * std::cos(2 * std::numbers::pi * (time / period + phase));
}

Wave fire(Dice& dice) {
    constexpr double seconds = 8;
    Wave wave = looped(band(noise(seconds + 1, dice), 140, 0.7));
    mixInto(wave, looped(band(noise(seconds + 1, dice), 2500, 0.5)), 0, 0.025);
    for (int crackle = 0; crackle < 130; ++crackle) {
        const Wave snap =
            struck(band(noise(0.04, dice), dice.between(900, 5000), 2), 0.0003, dice.between(0.001, 0.005));
        mixInto(wave, snap, dice.between(0, seconds), std::pow(dice.between(0.2, 1), 4), true);
    }
    return wave;
}

Wave brook(Dice& dice) {
    constexpr double seconds = 8;
    Wave wave = looped(band(noise(seconds + 1, dice), 1500, 0.5));
    for (int bubble = 0; bubble < 900; ++bubble) {
        const double hertz = 350 * std::pow(6, dice.between(0, 1));
        mixInto(wave, ringing(hertz, 8 / hertz, 1.1), dice.between(0, seconds), dice.between(0.05, 0.5), true);
    }
    return wave;
}

Wave rain(Dice& dice) {
    constexpr double seconds = 6;
    Wave wave = looped(band(noise(seconds + 1, dice), 3200, 0.4));
    for (int drop = 0; drop < 1500; ++drop) {
        mixInto(wave, ringing(dice.between(1200, 6000), 0.0012), dice.between(0, seconds), dice.between(0.1, 1.2),
                true);
    }
    return wave;
}

Wave wind(Dice& dice) {
    constexpr double seconds = 16;
    Wave wave = looped(band(noise(seconds + 1, dice), 180, 0.8));
    for (const auto& [hertz, gusts] : {std::pair(330.0, 2.0), {520.0, 3.0}, {810.0, 1.0}}) {
        const auto gust = [period = seconds / gusts, phase = dice.between(0, 1)](double time) {
            return std::pow(swell(time, period, phase), 2);
        };
        mixInto(wave, shaped(looped(band(noise(seconds + 1, dice), hertz, 5)), gust), 0, 400 / hertz);
    }
    return wave;
}

Wave crickets(Dice& dice) {
    constexpr double seconds = 10;
    Wave wave = looped(band(noise(seconds + 1, dice), 260, 0.6));
    for (const auto& [hertz, chirps] : {std::pair(4300.0, 19), {4750.0, 23}, {3900.0, 13}}) {
        const double gain = dice.between(0.05, 0.14);
        for (int chirp = 0; chirp < chirps; ++chirp) {
            const double start = seconds * (chirp + dice.between(0, 0.1)) / chirps;
            for (int pulse = 0; pulse < 4; ++pulse) {
                mixInto(wave, ringing(hertz, 0.007), start + 0.028 * pulse, gain, true);
            }
        }
    }
    return wave;
}

Wave cave(Dice& dice) {
    constexpr double seconds = 14;
    Wave wave = looped(band(noise(seconds + 1, dice), 62, 3));
    mixInto(wave, looped(band(noise(seconds + 1, dice), 150, 6)), 0, 0.4);
    for (int drip = 0; drip < 7; ++drip) {
        const Wave drop = ringing(dice.between(800, 1700), 0.014, 1.15);
        const double start = dice.between(0, seconds);
        for (int echo = 0; echo < 4; ++echo) {
            mixInto(wave, drop, start + 0.19 * echo, 0.06 * std::pow(0.35, echo), true);
        }
    }
    return wave;
}

/// A string, whose higher partials die sooner. The note is in semitones from the D below middle C.
Wave plucked(int note) {
    const double hertz = 146.83 * std::pow(2, note / 12.0);
    Wave wave = silence(5);
    for (int partial = 1; partial <= 6; ++partial) {
        mixInto(wave, ringing(hertz * partial, 0.7 / partial), 0, 1.0 / (partial * partial));
    }
    return wave;
}

/// Eight bars of broken chords in D minor, under a slow tune.
Wave music() {
    constexpr double beat = 0.5;
    constexpr int beatsInBar = 6;
    constexpr std::array<std::array<int, 3>, 8> chords{
        {{0, 7, 15}, {-4, 3, 12}, {3, 10, 19}, {-2, 5, 14}, {0, 7, 15}, {5, 12, 20}, {-4, 3, 12}, {-5, 2, 11}}};
    constexpr std::array tune{19, 22, 24, 22, 22, 19, 17, 14, 15, 19, 24, 20, 19, 15, 14, 11};
    constexpr std::array pattern{0, 1, 2, 1, 2, 1};
    Wave wave = silence(beat * beatsInBar * chords.size());
    for (int count = 0; count < beatsInBar * std::ssize(chords); ++count) {
        const int inBar = count % beatsInBar;
        mixInto(wave, plucked(chords[count / beatsInBar][pattern[inBar]]), beat * count, inBar == 0 ? 0.9 : 0.4, true);
        if (count % 3 == 0) {
            mixInto(wave, plucked(tune[count / 3] + 12), beat * count, 0.4, true);
        }
    }
    return wave;
}

} // namespace

std::vector<Recipe> loops() {
    Dice dice(2);
    return {{"fire", fire(dice), 0.45}, {"brook", brook(dice), 0.35},       {"rain", rain(dice), 0.3},
            {"wind", wind(dice), 0.2},  {"crickets", crickets(dice), 0.12}, {"cave", cave(dice), 0.2},
            {"music", music(), 0.3}};
}

} // namespace corbel::sounds

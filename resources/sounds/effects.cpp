// The sounds that play once.
#include "synthesis.h"

#include <algorithm>
#include <cmath>

namespace corbel::sounds {

namespace {

struct Ground {
    const char* name;
    double thud; ///< Hertz, as is the next.
    double scuff;
    double scuffDecay;
    std::vector<double> rings; ///< The notes that the floor itself sounds.
    double ringDecay = 0;
    int grains = 0; ///< Pebbles, blades or drops.
};

/// The heel, and then the toe.
Wave footstep(const Ground& ground, Dice& dice) {
    Wave step = silence(0.4);
    const double tune = dice.between(0.92, 1.08);
    for (const auto& [start, gain] : {std::pair(0.0, 1.0), {dice.between(0.05, 0.075), 0.45}}) {
        mixInto(step, ringing(ground.thud * tune, 0.018, 0.85), start, 0.6 * gain);
        mixInto(step, struck(band(noise(0.3, dice), ground.scuff * tune, 0.9), 0.003, ground.scuffDecay), start, gain);
        for (const double hertz : ground.rings) {
            mixInto(step, ringing(hertz * tune, ground.ringDecay), start, gain * dice.between(0.1, 0.25));
        }
    }
    for (int grain = 0; grain < ground.grains; ++grain) {
        const double start = dice.between(0, 0.16);
        mixInto(step, struck(band(noise(0.02, dice), ground.scuff * dice.between(0.6, 2), 3), 0.0005, 0.003), start,
                1.4 - 7 * start);
    }
    return step;
}

/// A bubble rings at a pitch that rises as it nears the surface.
Wave splash(double seconds, int bubbles, double attack, Dice& dice) {
    Wave wave = struck(band(noise(seconds, dice), 1300, 0.5), attack, seconds / 7);
    for (int bubble = 0; bubble < bubbles; ++bubble) {
        const double start = dice.between(0, seconds * 0.6);
        mixInto(wave, ringing(dice.between(300, 1400), dice.between(0.006, 0.02), 1.12), start,
                0.2 * (1 - start / seconds));
    }
    return wave;
}

Wave click(double hertz, Dice& dice) {
    Wave wave = struck(band(noise(0.2, dice), 2 * hertz, 2), 0.0005, 0.008);
    mixInto(wave, ringing(hertz, 0.012), 0, 0.25);
    mixInto(wave, ringing(hertz / 7, 0.025), 0, 0.35);
    return wave;
}

/// Something heavy that slides, on a ratchet.
Wave machinery(double seconds, double rumble, double ticksASecond, Dice& dice) {
    Wave wave = band(noise(seconds, dice), rumble, 2);
    mixInto(wave, band(noise(seconds, dice), 7 * rumble, 1.5), 0, 0.12);
    for (int tick = 0; tick < seconds * ticksASecond; ++tick) {
        mixInto(wave, click(dice.between(650, 800), dice), tick / ticksASecond, 0.1);
    }
    wave = shaped(wave, [=](double time) { return std::min({time / 0.1, (seconds - time) / 0.4, 1.0}); });
    mixInto(wave, click(500, dice), 0, 0.4);
    return wave;
}

Wave chord(double seconds, const std::vector<double>& notes, double decay, double spacing) {
    Wave wave = silence(seconds);
    double start = 0;
    double gain = 1;
    for (const double hertz : notes) {
        mixInto(wave, ringing(hertz, decay * std::sqrt(notes[0] / hertz)), start, gain);
        start += spacing;
        gain *= 0.8;
    }
    return wave;
}

} // namespace

std::vector<Recipe> effects() {
    Dice dice(1);
    std::vector<Recipe> all;
    const std::vector<Ground> grounds{
        {.name = "stone", .thud = 130, .scuff = 1900, .scuffDecay = 0.014},
        {.name = "wood", .thud = 105, .scuff = 900, .scuffDecay = 0.01, .rings = {175, 310, 520}, .ringDecay = 0.03},
        {.name = "metal",
         .thud = 120,
         .scuff = 2600,
         .scuffDecay = 0.008,
         .rings = {410, 1130, 1790, 2870},
         .ringDecay = 0.05},
        {.name = "grass", .thud = 80, .scuff = 3400, .scuffDecay = 0.04, .grains = 8},
        {.name = "gravel", .thud = 95, .scuff = 2200, .scuffDecay = 0.03, .grains = 45}};
    for (const char* variation : {"-1", "-2", "-3", "-4"}) {
        for (const Ground& ground : grounds) {
            all.push_back({std::string("step-") + ground.name + variation, footstep(ground, dice), 0.3});
        }
        all.push_back({std::string("step-water") + variation, splash(0.45, 10, 0.02, dice), 0.3});
        all.push_back({std::string("swim") + variation, splash(0.9, 14, 0.18, dice), 0.2});
    }
    all.push_back({"splash", splash(1.4, 50, 0.01, dice), 0.6});
    all.push_back({"door", machinery(1.2, 95, 9, dice), 0.6});
    all.push_back({"lift", machinery(2.2, 60, 5, dice), 0.5});
    all.push_back({"pickup", chord(0.9, {880, 1109, 1319, 1760}, 0.12, 0.06), 0.3});
    all.push_back(
        {"bell", chord(7, {220, 440, 524, 660, 880, 1175, 1320}, 1, 0), 0.7}); // Hum, prime, minor third and so on.

    Wave lever = silence(0.4);
    mixInto(lever, click(1300, dice), 0, 0.5);
    mixInto(lever, click(800, dice), 0.13, 1);
    all.push_back({"switch", lever});

    Wave shot = struck(band(noise(0.45, dice), 2400, 1), 0.02, 0.04);
    mixInto(shot, click(1100, dice), 0, 1.2);
    mixInto(shot, ringing(165, 0.055, 0.95), 0, 0.7);
    all.push_back({"shot", shot, 0.45});

    Wave blow = struck(band(noise(0.4, dice), 380, 1), 0.002, 0.045);
    mixInto(blow, ringing(110, 0.05, 0.8), 0, 0.5);
    all.push_back({"hurt", blow});
    return all;
}

} // namespace corbel::sounds

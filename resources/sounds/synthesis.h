// The few parts that the built-in sounds are made of: noise, resonance, ringing and envelopes.
#pragma once

#include <cstdint>
#include <functional>
#include <random>
#include <string>
#include <vector>

namespace corbel::sounds {

inline constexpr double sampleRate = 44100;

using Wave = std::vector<double>;

struct Recipe {
    std::string name;
    Wave wave;
    double peak = 0.5; ///< It is scaled to this.
};

/// The same on every platform, which the standard distributions are not.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : engine_(seed) {}
    double between(double low, double high) {
        return low + (high - low) * static_cast<double>(engine_()) / 4294967296.0;
    }

private:
    std::mt19937 engine_;
};

Wave silence(double seconds);
Wave noise(double seconds, Dice& dice);
/// What is left around a frequency. With a `sharpness` of 1 the band is about as wide as that frequency.
Wave band(Wave wave, double hertz, double sharpness);
/// Multiplies it by a function of the time in seconds.
Wave shaped(Wave wave, const std::function<double(double)>& gain);
/// It rises over `attack` seconds, and then falls to 1/e in each `decay`.
Wave struck(Wave wave, double attack, double decay);
/// A tone that dies away. Its pitch is multiplied by `glide` in each `decay`.
Wave ringing(double hertz, double decay, double glide = 1);
/// Adds a part from that time on. What runs past the end comes in at the start if it `wraps`, and is dropped otherwise.
void mixInto(Wave& whole, const Wave& part, double start, double gain, bool wraps = false);
/// Fades its last second over its first, so that it loops without a click.
Wave looped(Wave wave);

std::vector<Recipe> effects();
std::vector<Recipe> loops();

} // namespace corbel::sounds

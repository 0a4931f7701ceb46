// Synthesises the built-in sounds into a folder. The build runs it.
#include "synthesis.h"

#include <sndfile.hh>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <filesystem>

namespace {

using namespace corbel::sounds;

bool write(Recipe recipe, const std::filesystem::path& folder) {
    const double loudest = std::abs(std::ranges::max(recipe.wave, {}, [](double value) { return std::abs(value); }));
    for (double& value : recipe.wave) {
        value *= recipe.peak / loudest;
    }
    SndfileHandle file((folder / (recipe.name + ".flac")).string(), SFM_WRITE, SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 1,
                       static_cast<int>(sampleRate));
    return file.write(recipe.wave.data(), std::ssize(recipe.wave)) == std::ssize(recipe.wave);
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::fputs("Usage: corbel-sounds FOLDER\n", stderr);
        return 2;
    }
    std::error_code ignored; // Writing fails then, and says so.
    std::filesystem::create_directories(argv[1], ignored);
    for (const std::vector<Recipe>& recipes : {effects(), loops()}) {
        for (const Recipe& recipe : recipes) {
            if (!write(recipe, argv[1])) {
                std::fprintf(stderr, "%s cannot be written into %s.\n", recipe.name.c_str(), argv[1]);
                return 1;
            }
        }
    }
    return 0;
}

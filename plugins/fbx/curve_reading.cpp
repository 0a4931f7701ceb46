// A file's key describes the stretch up to the next key: how it leaves, and how the next is reached. Slopes that the
// animator left automatic are not stored, and are worked out here.

#include "curve.h"

#include "core/text.h"

#include <bit>

namespace corbel::fbx {

namespace {

// The flags of a key, as Autodesk's FbxAnimCurveDef documents them.
constexpr int constantFlag = 0x2;
constexpr int cubicFlag = 0x8;
constexpr int nextValueFlag = 0x100; // Of a constant key. In a cubic one it means automatic.
constexpr int tensionFlag = 0x200;
constexpr int userFlag = 0x400;
constexpr int clampFlag = 0x1000;
constexpr int timeIndependentFlag = 0x2000;
constexpr int noOvershootFlag = 0x4000;
constexpr int weightedOutFlag = 0x1000000;
constexpr int weightedInFlag = 0x2000000;

/// How a key's slopes come about.
struct Tangency {
    int flags = 0;
    glm::dvec3 tensionContinuityBias{};
};

/// A key with the straight lines to its neighbours. A span is 0 where there is none.
struct Corner {
    Corner(const std::vector<Curve::Key>& keys, std::size_t index) : key(keys[index]) {
        const Curve::Key& previous = keys[index == 0 ? 0 : index - 1];
        const Curve::Key& next = keys[std::min(index + 1, keys.size() - 1)];
        spans = {key.time - previous.time, next.time - key.time};
        rises = {key.value - previous.value, next.value - key.value};
        for (const int side : {0, 1}) {
            slopes[side] = spans[side] > 0 ? rises[side] / spans[side] : 0;
        }
    }

    bool isEnd() const { return spans.x <= 0 || spans.y <= 0; }

    Curve::Key key;
    glm::dvec2 spans;
    glm::dvec2 rises;
    glm::dvec2 slopes;
};

/// What MotionBuilder adds to a slope whose bias is beyond 500 percent.
double slopeOfLargeBias(double bias) {
    const double excess = std::max(std::abs(bias) / 100 - 5, 0.0);
    return 40 * excess * excess;
}

/// `bias` is in percent, towards the line to the next key.
double automaticSlope(const Corner& corner, int flags, double bias) {
    const bool isTimed = (flags & timeIndependentFlag) == 0;
    if (corner.isEnd()) {
        const double line = corner.slopes.x + corner.slopes.y;
        if ((flags & noOvershootFlag) != 0 || ((flags & clampFlag) != 0 && line == 0)) {
            return 0;
        }
        return line + (isTimed ? std::copysign(slopeOfLargeBias(bias), bias) : 0);
    }
    if ((flags & clampFlag) != 0 && (corner.rises.x == 0 || corner.rises.y == 0)) {
        return 0;
    }
    const double span = corner.spans.x + corner.spans.y;
    double slope = (corner.rises.x + corner.rises.y) / span;
    if (isTimed) {
        slope = (slope + std::lerp(corner.slopes.x, corner.slopes.y, corner.spans.x / span)) / 2;
        const double pull = corner.slopes[bias > 0 ? 1 : 0] - slope;
        slope +=
            pull * std::abs(bias) / 100 + std::copysign(slopeOfLargeBias(bias), std::abs(pull) > 1e-5 ? pull : bias);
    }
    if ((flags & noOvershootFlag) != 0) { // Neither handle may pass the value of the key that it points at.
        const glm::dvec2 weights = glm::max(glm::dvec2(corner.key.in.weight, corner.key.out.weight), 1e-9);
        const glm::dvec2 steepest = corner.slopes / weights * std::copysign(1, slope);
        slope = std::copysign(std::clamp(std::min(steepest.x, steepest.y), 0.0, std::abs(slope)), slope);
    }
    return slope;
}

/// Kochanek and Bartels' slopes, in and out.
glm::dvec2 tensionSlopes(const Corner& corner, const glm::dvec3& settings) {
    const glm::dvec2 pulls =
        corner.slopes * glm::dvec2(1 + settings.z, 1 - settings.z) * (1 - settings.x) * (corner.isEnd() ? 1 : 0.5);
    return {glm::dot(pulls, {1 - settings.y, 1 + settings.y}), glm::dot(pulls, {1 + settings.y, 1 - settings.y})};
}

/// Takes keys one by one, as either version has them.
class CurveMaker {
public:
    void add(double time, double value, const Tangency& tangency, const Curve::Handle& out,
             const Curve::Handle& nextIn) {
        Curve::Way way = (tangency.flags & cubicFlag) != 0 ? Curve::Way::Cubic : Curve::Way::Straight;
        if ((tangency.flags & constantFlag) != 0) {
            way = (tangency.flags & nextValueFlag) != 0 ? Curve::Way::JumpsAtOnce : Curve::Way::Holds;
        }
        const bool isCubic = way == Curve::Way::Cubic;
        curve_.keys.push_back({time, value, way, nextIn_, isCubic ? out : Curve::Handle()});
        nextIn_ = isCubic && (tangency.flags & tensionFlag) == 0 ? nextIn : Curve::Handle();
        tangencies_.push_back(tangency);
    }

    Result<Curve> finish(const Record& record) {
        const auto isFinite = [](const Curve::Key& key) { return std::isfinite(key.value); };
        if (!std::ranges::is_sorted(curve_.keys, {}, &Curve::Key::time) ||
            !std::ranges::all_of(curve_.keys, isFinite)) {
            return fail(Text::tr("Its animation is damaged. Export it again from the program that made it."));
        }
        for (std::size_t index = 0; index < curve_.keys.size(); ++index) {
            settleSlopes(index);
        }
        curve_.before = beyondOf(record["Pre-Extrapolation"]);
        curve_.after = beyondOf(record["Post-Extrapolation"]);
        return std::move(curve_);
    }

private:
    static Curve::Beyond beyondOf(const Record& record) {
        constexpr std::string_view letters = "CKRMA"; // In the order of the modes.
        const std::string_view letter = record["Type"].value().text;
        Curve::Beyond beyond;
        if (letter.size() == 1 && letters.find(letter) != std::string_view::npos) {
            beyond.mode = static_cast<Curve::Beyond::Mode>(letters.find(letter));
        }
        if (const Record& cycles = record["Repetition"]; cycles && cycles.value().whole >= 0) {
            beyond.cycles = static_cast<double>(cycles.value().whole);
        }
        return beyond;
    }

    void settleSlopes(std::size_t index) {
        Curve::Key& key = curve_.keys[index];
        const Corner corner(curve_.keys, index);
        const int flags = tangencies_[index].flags;
        if (key.way == Curve::Way::Straight) {
            key.out.slope = corner.slopes.y;
            if (index + 1 < curve_.keys.size()) {
                curve_.keys[index + 1].in.slope = corner.slopes.y;
            }
        } else if (key.way == Curve::Way::Cubic && (flags & tensionFlag) != 0) {
            const glm::dvec2 slopes = tensionSlopes(corner, tangencies_[index].tensionContinuityBias);
            key.in.slope = slopes.x;
            key.out.slope = slopes.y;
        } else if (key.way == Curve::Way::Cubic && (flags & userFlag) == 0) {
            // An automatic key stores a bias in place of each slope, away from the key.
            const double inBias = corner.spans.x > 0 ? -key.in.slope : key.out.slope;
            const double outBias = corner.spans.y > 0 ? key.out.slope : inBias;
            key.in.slope = automaticSlope(corner, flags, inBias);
            key.out.slope = automaticSlope(corner, flags, outBias);
        }
    }

    Curve curve_;
    std::vector<Tangency> tangencies_;
    Curve::Handle nextIn_;
};

/// Four for each run of keys. Text files from version 7200 on write the bits of each as a whole number.
std::vector<float> attributesOf(const Record& record, int version) {
    if (record.isBinary || version < 7200) {
        return record.numbers<float>();
    }
    std::vector<float> numbers;
    std::ranges::transform(record.numbers<int>(), std::back_inserter(numbers), std::bit_cast<float, int>);
    return numbers;
}

/// The values of a list of keys, in which letters say what follows them.
class KeyList {
public:
    explicit KeyList(const Record& record) : values_(record.values()) {}

    bool isOver() const { return next_ >= values_.size(); }
    Datum take() { return isOver() ? Datum() : values_[next_++]; }

    /// 0, and nothing is taken, unless the next value is one of these letters.
    char takeLetter(std::string_view letters) {
        const bool fits =
            !isOver() && values_[next_].text.size() == 1 && letters.find(values_[next_].text) != std::string_view::npos;
        return fits ? take().text[0] : '\0';
    }

    /// The weights of the two handles. A second such group has their velocities, which do not change the curve.
    void takeWeights(Curve::Handle& out, Curve::Handle& nextIn) {
        const char which = takeLetter("nalrc");
        if (which == 'a' || which == 'r') {
            out.weight = take().number;
        }
        if (which == 'a' || which == 'l') {
            nextIn.weight = take().number;
        }
    }

private:
    std::vector<Datum> values_;
    std::size_t next_ = 0;
};

/// What follows the letter U.
Tangency takeCubicKey(KeyList& list, Curve::Handle& out, Curve::Handle& nextIn) {
    Tangency tangency{cubicFlag};
    const char mode = list.takeLetter("sbaptqd");
    if (mode == 's' || mode == 'b') {
        tangency.flags |= userFlag;
        out.slope = list.take().number;
        nextIn.slope = list.take().number;
    } else if (mode == 't') {
        tangency.flags |= tensionFlag;
        for (const int index : {0, 1, 2}) {
            tangency.tensionContinuityBias[index] = list.take().number;
        }
    } else {
        tangency.flags |= timeIndependentFlag;
        const int unused = mode == 'd' ? 1 : 2;
        for (int skipped = 0; mode != 'a' && skipped < unused; ++skipped) {
            list.take();
        }
    }
    list.takeWeights(out, nextIn);
    Curve::Handle velocity;
    list.takeWeights(velocity, velocity);
    return tangency;
}

} // namespace

Result<Curve> Curve::ofArrays(const Record& record, const Document& document) {
    const std::vector<std::int64_t> times = record["KeyTime"].numbers<std::int64_t>();
    const std::vector<float> values = record["KeyValueFloat"].numbers<float>();
    const std::vector<int> flags = record["KeyAttrFlags"].numbers<int>();
    const std::vector<int> runs = record["KeyAttrRefCount"].numbers<int>();
    const std::vector<float> attributes = attributesOf(record["KeyAttrDataFloat"], document.version());
    if (times.size() != values.size() || flags.size() != runs.size() || attributes.size() != 4 * runs.size()) {
        return fail(Text::tr("Its animation is damaged. Export it again from the program that made it."));
    }
    CurveMaker maker;
    std::size_t run = 0;
    int used = 0;
    for (std::size_t index = 0; index < times.size(); ++index) {
        if (run + 1 < runs.size() && used >= runs[run]) {
            ++run;
            used = 0;
        }
        ++used;
        Tangency tangency;
        Handle out;
        Handle nextIn;
        if (!runs.empty()) {
            const float* numbers = &attributes[4 * run];
            tangency = {flags[run], {numbers[0], numbers[1], numbers[2]}};
            const auto weights = std::bit_cast<std::array<std::uint16_t, 2>>(numbers[2]); // In ten-thousandths.
            out = {numbers[0], (flags[run] & weightedOutFlag) != 0 ? weights[0] * 1e-4 : out.weight};
            nextIn = {numbers[1], (flags[run] & weightedInFlag) != 0 ? weights[1] * 1e-4 : nextIn.weight};
        }
        maker.add(document.secondsOf(times[index]), values[index], tangency, out, nextIn);
    }
    return maker.finish(record);
}

Result<Curve> Curve::ofKeyList(const Record& record, const Document& document) {
    CurveMaker maker;
    for (KeyList list(record["Key"]); !list.isOver();) {
        const double time = document.secondsOf(list.take().whole);
        const double value = list.take().number;
        const char way = list.takeLetter("LCU");
        Tangency tangency;
        Handle out;
        Handle nextIn;
        if (way == 'C') {
            tangency.flags = constantFlag | (list.takeLetter("sn") == 'n' ? nextValueFlag : 0);
        } else if (way == 'U') {
            tangency = takeCubicKey(list, out, nextIn);
        } else if (way != 'L') {
            return fail(Text::tr("Its animation is damaged. Export it again from the program that made it."));
        }
        maker.add(time, value, tangency, out, nextIn);
    }
    return maker.finish(record);
}

} // namespace corbel::fbx

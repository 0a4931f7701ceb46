#include "assets/models/resampling.h"

#include "assets/models/posing.h"
#include "core/text.h"

namespace corbel {

bool isNearRotation(const glm::quat& a, const glm::quat& b, const glm::quat& real, float share) {
    constexpr float radiansOff = 5e-4F;
    const glm::quat step = glm::conjugate(mixRotations(a, b, share)) * real;
    return 2 * glm::length(glm::vec3(step.x, step.y, step.z)) <= radiansOff;
}

bool isNearWeight(float a, float b, float real, float share) {
    constexpr float weightOff = 2e-4F;
    return std::abs(std::lerp(a, b, share) - real) <= weightOff * std::max(std::abs(real), 1.0F);
}

Result<> checkResampling(const QString& take, double seconds, std::int64_t budget) {
    constexpr double longestTake = 3600;
    if (seconds > longestTake) {
        return fail(Text::tr("“%1” is longer than the limit of %2 s. Simplify or split it in the program that made it.")
                        .arg(take, QString::number(longestTake)));
    }
    if (budget < 0) {
        return fail(Text::tr("Its animation takes more than the limit of %1 samples. Simplify or split it in the "
                             "program that made it.")
                        .arg(sampleLimit));
    }
    return {};
}

} // namespace corbel

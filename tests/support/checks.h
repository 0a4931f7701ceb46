// Assertions beyond Qt Test's own.
#pragma once

#include "core/geometry.h"
#include "core/result.h"

#include <QTest>

namespace corbel {

/// The error's sentence. Empty for a success.
template <typename T>
QString errorOf(const Result<T>& result) {
    return result ? QString() : result.error().message;
}

inline QString shown(double number) {
    return QString::number(number, 'g', 8);
}

inline QString shown(const Vec2& point) {
    return shown(point.x) + ' ' + shown(point.y);
}

inline QString shown(const Vec3& point) {
    return shown(point.x) + ' ' + shown(point.y) + ' ' + shown(point.z);
}

} // namespace corbel

#define VERIFY_OK(result) QCOMPARE(::corbel::errorOf(result), QString())

/// For numbers or points.
#define COMPARE_NEAR(actual, expected, tolerance)                                                                      \
    do {                                                                                                               \
        const auto got = (actual);                                                                                     \
        const auto wanted = static_cast<std::remove_const_t<decltype(got)>>(expected);                                 \
        QVERIFY2(glm::length(got - wanted) <= (tolerance),                                                             \
                 qPrintable(::corbel::shown(got) + " is not " + ::corbel::shown(wanted)));                             \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString& searched = (text);                                                                              \
        QVERIFY2(searched.contains(part), qPrintable(searched));                                                       \
    } while (false)

#include "records.h"

#include "core/text.h"

#include <QtEndian>

#include <cmath>

namespace corbel::fbx {

namespace {

std::optional<Datum> takeValue(std::string_view& data, bool isBinary) {
    return isBinary ? takeBinaryValue(data) : takeTextValue(data);
}

template <typename Number, typename Stored>
Number converted(Stored stored) {
    if constexpr (std::is_integral_v<Number> && !std::is_integral_v<Stored>) {
        return static_cast<Number>(wholeOf(stored));
    } else {
        return static_cast<Number>(stored);
    }
}

template <typename Number, typename Stored>
std::vector<Number> arrayOf(std::string_view data) {
    std::vector<Number> numbers(data.size() / sizeof(Stored));
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        numbers[index] = converted<Number>(qFromUnaligned<Stored>(data.data() + index * sizeof(Stored)));
    }
    return numbers;
}

} // namespace

std::int64_t wholeOf(double number) {
    constexpr double largest = 9e18;
    return std::isnan(number) ? 0 : static_cast<std::int64_t>(std::clamp(number, -largest, largest));
}

Result<> checkRecordLimits(int depth, int count) {
    if (depth > nestingLimit) {
        return fail(
            Text::tr("Its records are nested more than %1 deep. Simplify or split it in the program that made it.")
                .arg(nestingLimit));
    }
    if (count > recordLimit) {
        return fail(
            Text::tr("It has more than the limit of %1 records. Simplify or split it in the program that made it.")
                .arg(recordLimit));
    }
    return {};
}

const Record& Record::operator[](std::string_view child) const {
    static const Record none;
    const auto found = std::ranges::find(children, child, &Record::name);
    return found == children.end() ? none : *found;
}

std::vector<Datum> Record::values() const {
    std::vector<Datum> all;
    std::string_view rest = arrayType == 0 ? data : std::string_view();
    while (const std::optional<Datum> next = takeValue(rest, isBinary)) {
        all.push_back(*next);
    }
    return all;
}

Datum Record::value(int index) const {
    std::string_view rest = arrayType == 0 ? data : std::string_view();
    for (int skipped = 0; skipped < index; ++skipped) {
        takeValue(rest, isBinary);
    }
    return takeValue(rest, isBinary).value_or(Datum());
}

template <typename Number>
std::vector<Number> Record::numbers() const {
    switch (arrayType) {
    case 'd':
        return arrayOf<Number, double>(data);
    case 'f':
        return arrayOf<Number, float>(data);
    case 'l':
        return arrayOf<Number, std::int64_t>(data);
    case 'i':
        return arrayOf<Number, std::int32_t>(data);
    case 'b':
    case 'c':
        return arrayOf<Number, std::uint8_t>(data);
    default:
        break;
    }
    // Text gives the length of an array as its value, and the numbers in a child.
    std::string_view rest = data;
    if (const Record& list = (*this)["a"]; list || value().text.starts_with('*')) {
        rest = list.data;
    }
    std::vector<Number> all;
    while (const std::optional<Datum> next = takeValue(rest, isBinary)) {
        all.push_back(std::is_integral_v<Number> ? converted<Number>(next->whole) : converted<Number>(next->number));
    }
    return all;
}

template std::vector<double> Record::numbers() const;
template std::vector<float> Record::numbers() const;
template std::vector<std::int64_t> Record::numbers() const;
template std::vector<int> Record::numbers() const;

} // namespace corbel::fbx

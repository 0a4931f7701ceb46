// The syntax of an FBX file, binary or text: a tree of named records, each with a list of values.
#pragma once

#include "core/result.h"

#include <QByteArray>

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace corbel::fbx {

inline constexpr int nestingLimit = 32;
inline constexpr int recordLimit = 8'000'000;
/// Of all the arrays in a binary file, once they are unpacked.
inline constexpr qint64 unpackedLimit = qint64{1024} << 20;

/// A number or some bytes. A letter, such as the mode of a key, is a text of length 1.
struct Datum {
    double number = 0;
    std::int64_t whole = 0; ///< Exact for ids and times.
    std::string_view text;
    bool isText = false;
};

/// Its values stay as the file has them until they are asked for. The parser has checked that they can be read.
struct Record {
    std::string_view name;
    std::string_view data;
    bool isBinary = false;
    char arrayType = 0; ///< The file's letter for the numbers in `data`, if that is one unpacked array.
    std::vector<Record> children;

    /// An empty record if it has none of that name.
    const Record& operator[](std::string_view child) const;
    explicit operator bool() const { return !name.empty(); }

    std::vector<Datum> values() const;
    /// An empty datum if it has too few.
    Datum value(int index = 0) const;
    /// Its array, or else its values. For double, float, std::int64_t and int.
    template <typename Number>
    std::vector<Number> numbers() const;
};

/// Its records point into the bytes that it was parsed from, and into `unpacked`.
struct RecordTree {
    Record root;
    int version = 0;
    std::vector<QByteArray> unpacked;
};

bool isBinaryFbx(std::string_view bytes);
Result<RecordTree> parseBinary(std::string_view bytes);
Result<RecordTree> parseText(std::string_view bytes);

/// Each takes one value off the front of a record's data. Nothing at the end, or if it is cut short.
std::optional<Datum> takeBinaryValue(std::string_view& data);
std::optional<Datum> takeTextValue(std::string_view& data);

/// For a record that is too deep, or one too many.
Result<> checkRecordLimits(int depth, int count);

/// Held within the range of the type, and 0 for what is no number.
std::int64_t wholeOf(double number);

} // namespace corbel::fbx

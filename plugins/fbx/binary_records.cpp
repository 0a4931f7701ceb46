// A binary record is: where it ends, how many values it has and how many bytes those take, its name, its values, and
// its children. The three numbers have 64 bits from version 7500 on. A header of zeros ends a list of children.

#include "records.h"

#include "core/parallel.h"
#include "core/text.h"

#include <QtEndian>
#include <zlib.h>

#include <atomic>

namespace corbel::fbx {

namespace {

constexpr std::string_view magic = "Kaydara FBX Binary";
constexpr std::size_t byteOrderOffset = 22;
constexpr std::size_t versionOffset = 23;
constexpr std::size_t headerSize = 27;
constexpr int firstWideVersion = 7500;

template <typename Number>
std::optional<Number> take(std::string_view& data) {
    if (data.size() < sizeof(Number)) {
        return std::nullopt;
    }
    const auto number = qFromUnaligned<Number>(data.data());
    data.remove_prefix(sizeof(Number));
    return number;
}

std::optional<std::string_view> takeBytes(std::string_view& data, std::optional<std::uint64_t> count) {
    if (!count || *count > data.size()) {
        return std::nullopt;
    }
    const std::string_view bytes = data.substr(0, *count);
    data.remove_prefix(*count);
    return bytes;
}

template <typename Number>
std::optional<Datum> takeNumber(std::string_view& data) {
    const std::optional<Number> number = take<Number>(data);
    if (!number) {
        return std::nullopt;
    }
    if constexpr (std::is_integral_v<Number>) {
        return Datum{static_cast<double>(*number), *number};
    } else {
        return Datum{*number, wholeOf(*number)};
    }
}

/// 0 for a letter that does not start an array.
int elementSizeOf(char type) {
    constexpr std::string_view types = "bcifld";
    constexpr std::array sizes{1, 1, 4, 4, 8, 8};
    return types.find(type) == std::string_view::npos ? 0 : sizes[types.find(type)];
}

/// Large arrays that no part of a model is made from.
bool isUnused(std::string_view name) {
    constexpr std::array<std::string_view, 7> names{"Edges",     "Smoothing",  "Tangents", "TangentsW",
                                                    "Binormals", "BinormalsW", "NormalsW"};
    return std::ranges::count(names, name) > 0;
}

class BinaryParser {
public:
    explicit BinaryParser(std::string_view bytes) : bytes_(bytes) {}

    Result<RecordTree> run() {
        if (bytes_.size() < headerSize) {
            return fail(damagedAt(bytes_));
        }
        if (bytes_[byteOrderOffset] != 0) {
            return fail(Text::tr("It is a big-endian FBX file. Export it again from a current program."));
        }
        tree_.version = qFromUnaligned<std::int32_t>(bytes_.data() + versionOffset);
        CORBEL_TRY(readChildren(tree_.root, bytes_.substr(headerSize), 0));
        // The largest takes as long as all the rest, so it starts first.
        std::ranges::sort(packed_, std::greater(), [](const auto& array) { return array.second.size(); });
        std::atomic<bool> isSound = true;
        inParallel(static_cast<int>(packed_.size()), 0, [&](int index) {
            const auto& [from, to] = packed_[index];
            uLongf size = to.size();
            const int status = uncompress(reinterpret_cast<Bytef*>(to.data()), &size,
                                          reinterpret_cast<const Bytef*>(from.data()), from.size());
            if (status != Z_OK || size != to.size()) {
                isSound = false;
            }
        });
        if (!isSound) {
            return fail(
                Text::tr("One of its compressed arrays is damaged. Export it again from the program that made it."));
        }
        return std::move(tree_);
    }

private:
    Error damagedAt(std::string_view rest) const {
        return {Text::tr("It is damaged or cut short, at byte %1. Export it again from the program that made it.")
                    .arg(rest.data() - bytes_.data())};
    }

    std::optional<std::uint64_t> takeSize(std::string_view& data) const {
        if (tree_.version >= firstWideVersion) {
            return take<std::uint64_t>(data);
        }
        return take<std::uint32_t>(data);
    }

    // NOLINTNEXTLINE(misc-no-recursion): checkRecordLimits() bounds it.
    Result<> readChildren(Record& parent, std::string_view rest, int depth) {
        while (!rest.empty() || depth == 0) {
            const std::string_view start = rest;
            const std::optional<std::uint64_t> end = takeSize(rest);
            if (end == 0U) {
                break;
            }
            CORBEL_TRY(checkRecordLimits(depth, ++count_));
            takeSize(rest);
            const std::optional<std::uint64_t> size = takeSize(rest);
            const std::optional<std::string_view> name = takeBytes(rest, take<std::uint8_t>(rest));
            const std::optional<std::string_view> data = takeBytes(rest, size);
            if (!end || !name || !data) {
                return fail(damagedAt(start));
            }
            const std::optional<std::string_view> inside = takeBytes(rest, *end - (rest.data() - bytes_.data()));
            if (!inside) {
                return fail(damagedAt(start));
            }
            if (!isUnused(*name)) {
                Record& record = parent.children.emplace_back(Record{*name, *data, true});
                CORBEL_TRY(readArray(record));
                CORBEL_TRY(readChildren(record, *inside, depth + 1));
            }
        }
        return {};
    }

    /// An array is its length, whether zlib has packed it, and the number of bytes that follow.
    Result<> readArray(Record& record) {
        std::string_view rest = record.data;
        const char type = take<char>(rest).value_or(0);
        if (elementSizeOf(type) == 0) {
            return {};
        }
        const qint64 size = qint64{take<std::uint32_t>(rest).value_or(0)} * elementSizeOf(type);
        const bool isPacked = take<std::uint32_t>(rest) == 1U;
        const std::optional<std::string_view> stored = takeBytes(rest, take<std::uint32_t>(rest));
        constexpr qint64 bestRatio = 1040; // zlib never packs tighter.
        if (!stored || size > std::ssize(*stored) * (isPacked ? bestRatio : 1)) {
            return fail(damagedAt(record.data));
        }
        unpackedSize_ += size;
        if (unpackedSize_ > unpackedLimit) {
            return fail(Text::tr("Its arrays unpack to more than the limit of %1 MB. Simplify or split it in the "
                                 "program that made it.")
                            .arg(unpackedLimit >> 20));
        }
        record.arrayType = type;
        record.data = stored->substr(0, size);
        if (isPacked && size > 0) {
            QByteArray& room = tree_.unpacked.emplace_back(size, Qt::Uninitialized);
            packed_.emplace_back(*stored, std::span(room.data(), size));
            record.data = std::string_view(room.data(), size);
        }
        return {};
    }

    std::string_view bytes_;
    RecordTree tree_;
    std::vector<std::pair<std::string_view, std::span<char>>> packed_; ///< Each with the room for it.
    qint64 unpackedSize_ = 0;
    int count_ = 0;
};

} // namespace

bool isBinaryFbx(std::string_view bytes) {
    return bytes.starts_with(magic);
}

Result<RecordTree> parseBinary(std::string_view bytes) {
    return BinaryParser(bytes).run();
}

std::optional<Datum> takeBinaryValue(std::string_view& data) {
    switch (take<char>(data).value_or(0)) {
    case 'Y':
        return takeNumber<std::int16_t>(data);
    case 'I':
        return takeNumber<std::int32_t>(data);
    case 'L':
        return takeNumber<std::int64_t>(data);
    case 'F':
        return takeNumber<float>(data);
    case 'D':
        return takeNumber<double>(data);
    case 'B':
    case 'Z':
        return takeNumber<std::uint8_t>(data);
    case 'C':
        if (const std::optional<std::string_view> letter = takeBytes(data, 1)) {
            return Datum{.text = *letter, .isText = true};
        }
        break;
    case 'S':
    case 'R':
        if (const std::optional<std::string_view> bytes = takeBytes(data, take<std::uint32_t>(data))) {
            return Datum{.text = *bytes, .isText = true};
        }
        break;
    default:
        break;
    }
    data = {};
    return std::nullopt;
}

} // namespace corbel::fbx

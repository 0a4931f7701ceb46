// The messages between the editor and its script host. Both are of one build on one machine, so numbers go as they lie
// in memory.
//
// A struct that holds anything but numbers says what it is made of in an overload of partsOf(), which serves for both
// writing and reading.
#pragma once

#include "core/value.h"

#include <QByteArray>
#include <QStringList>

#include <algorithm>
#include <concepts>
#include <string>
#include <tuple>

namespace corbel {

/// Each but a Reply is answered with a Reply. The side that waits for one may first be asked something itself.
enum class MessageKind : char {
    Reply,
    // From the editor.
    TakeCommands,
    RunScript,
    CompleteWord,
    StartGame,
    AdvanceGame,
    // From the host.
    CallCommand,
    PrintText,
};

/// Matches a T whether or not it is const.
template <typename Given, typename T>
concept MaybeConst = std::same_as<std::remove_const_t<Given>, T>;

template <typename T>
concept ListOfItems = requires(T list) { list.resize(1); };

template <typename T>
concept TupleLike = requires { std::tuple_size<T>::value; };

/// It owns no memory, so its bytes are all of it. glm's types are such, though not trivially copyable.
template <typename T>
concept PlainData = std::is_trivially_destructible_v<T> && !std::is_pointer_v<T> && !TupleLike<T>;

class MessageWriter {
public:
    explicit MessageWriter(MessageKind kind, const auto&... parts) {
        constexpr qsizetype usualSize = 256;
        bytes_.reserve(usualSize);
        add(kind);
        (add(parts), ...);
    }

    QByteArrayView bytes() const { return bytes_; }

    void add(const Value& value);

    template <typename T>
    void add(const T& part) {
        if constexpr (PlainData<T>) {
            addBytes(&part, sizeof(T));
        } else if constexpr (ListOfItems<T>) {
            using Item = typename T::value_type;
            add(static_cast<qsizetype>(part.size()));
            if constexpr (PlainData<Item>) {
                addBytes(part.data(), std::ssize(part) * qsizetype{sizeof(Item)});
            } else {
                for (const Item& item : part) {
                    add(item);
                }
            }
        } else if constexpr (TupleLike<T>) {
            std::apply([&](const auto&... each) { (add(each), ...); }, part);
        } else {
            add(partsOf(part));
        }
    }

private:
    void addBytes(const void* from, qsizetype count) { bytes_.append(static_cast<const char*>(from), count); }

    std::string bytes_; ///< It appends a few bytes several times as fast as QByteArray does.
};

/// Past the end of the message it reads zeros and empty lists.
class MessageReader {
public:
    explicit MessageReader(QByteArray message) : bytes_(std::move(message)) { read(kind_); }

    MessageKind kind() const { return kind_; }

    template <typename T>
    T take() {
        T part{};
        read(part);
        return part;
    }

    void read(Value& value);

    template <typename T>
    void read(T& part) {
        if constexpr (PlainData<T>) {
            readBytes(&part, sizeof(T));
        } else if constexpr (ListOfItems<T>) {
            using Item = typename T::value_type;
            part.resize(std::clamp<qsizetype>(take<qsizetype>(), 0, bytes_.size() - position_));
            if constexpr (PlainData<Item>) {
                readBytes(part.data(), std::ssize(part) * qsizetype{sizeof(Item)});
            } else {
                for (Item& item : part) {
                    read(item);
                }
            }
        } else if constexpr (TupleLike<T>) {
            readEach(part);
        } else {
            readEach(partsOf(part));
        }
    }

private:
    void readEach(auto&& parts) {
        std::apply([&](auto&... each) { (read(each), ...); }, parts);
    }

    void readBytes(void* to, qsizetype count);

    QByteArray bytes_;
    qsizetype position_ = 0;
    MessageKind kind_ = MessageKind::Reply;
};

} // namespace corbel

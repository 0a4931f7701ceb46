#include "hosting/message.h"

namespace corbel {
namespace {

enum class ValueType : char { Nothing, Flag, Integer, Number, Text, Triple, Area, Items };

} // namespace

void MessageWriter::add(const Value& value) {
    const auto addAs = [this](ValueType type, const auto& content) {
        add(type);
        add(content);
    };
    if (value.is<bool>()) {
        addAs(ValueType::Flag, value.flag());
    } else if (value.isWhole()) {
        addAs(ValueType::Integer, value.id());
    } else if (value.is<double>()) {
        addAs(ValueType::Number, value.number());
    } else if (value.is<QString>()) {
        addAs(ValueType::Text, value.text());
    } else if (value.is<Vec3>()) {
        addAs(ValueType::Triple, value.triple());
    } else if (value.is<Region>()) {
        addAs(ValueType::Area, value.area().runs());
    } else if (value.is<List>()) {
        addAs(ValueType::Items, value.list());
    } else {
        add(ValueType::Nothing);
    }
}

void MessageReader::read(Value& value) {
    switch (take<ValueType>()) {
    case ValueType::Nothing:
        value = {};
        break;
    case ValueType::Flag:
        value = take<bool>();
        break;
    case ValueType::Integer:
        value = take<ObjectId>();
        break;
    case ValueType::Number:
        value = take<double>();
        break;
    case ValueType::Text:
        value = take<QString>();
        break;
    case ValueType::Triple:
        value = take<Vec3>();
        break;
    case ValueType::Area:
        value = Region(take<std::vector<Region::Run>>());
        break;
    case ValueType::Items:
        value = take<List>();
        break;
    }
}

void MessageReader::readBytes(void* to, qsizetype count) {
    const qsizetype available = std::min(count, bytes_.size() - position_);
    std::copy_n(bytes_.constData() + position_, available, static_cast<char*>(to));
    position_ += available;
}

} // namespace corbel

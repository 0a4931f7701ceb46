// Values and calls to and from Tcl objects. Only this folder sees Tcl's types.
#pragma once

#include "commands/command.h"

#include <span>

struct Tcl_Obj;

namespace corbel {

using TclWords = std::span<Tcl_Obj* const>;

/// Holds a reference to a Tcl object.
class TclObject {
public:
    explicit TclObject(Tcl_Obj* object);
    ~TclObject();
    Q_DISABLE_COPY_MOVE(TclObject)

    Tcl_Obj* get() const { return object_; }

private:
    Tcl_Obj* object_;
};

/// Sets the library up, once. Call before any other use of Tcl.
void startTcl();

/// A new object that nothing refers to yet.
Tcl_Obj* toTcl(const Value& value);
QString textOf(Tcl_Obj* object);
/// From one word.
Result<Value> fromTcl(const Field& field, Tcl_Obj* word);
/// From the words after a command's name.
Result<Arguments> parseArguments(const Command& command, TclWords words);

} // namespace corbel

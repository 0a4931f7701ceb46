#include "input/key_layout.h"

#include <QGuiApplication>
#include <QKeyEvent>

#include <string_view>

namespace corbel {

int keyByPlace(const QKeyEvent& event) {
    // X11 and Wayland number the keys alike, row by row from the 1.
    constexpr std::string_view keys = "1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
    const std::size_t index = event.nativeScanCode() - 10;
    const QString platform = QGuiApplication::platformName();
    const bool known =
        (platform == "xcb" || platform.startsWith("wayland")) && index < keys.size() && keys[index] != ' ';
    return known ? keys[index] : event.key();
}

int latinKey(const QKeyEvent& event) {
    return event.key() < 0x80 && QChar::isLetterOrNumber(event.key()) ? event.key() : keyByPlace(event);
}

} // namespace corbel

// Strips above the 3D view, for what must not be missed and need not interrupt.
#pragma once

#include <QWidget>

#include <functional>

namespace corbel {

class Banners : public QWidget {
public:
    struct Button {
        QString title;
        std::function<void()> act;
    };

    Banners();

    /// Replaces the banner of that name. The text is plain, and with none the banner goes.
    void post(const QString& name, const QString& text, const std::vector<Button>& buttons = {});
};

} // namespace corbel

#include "views/icons.h"

#include "assets/resources.h"
#include "formats/files.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace corbel {

namespace {

/// What the files have for the colour of text.
constexpr const char* inkInFiles = "#dee1e6";

class InkedIcon : public QIconEngine {
public:
    InkedIcon(QString name, QByteArray drawing) : name_(std::move(name)), drawing_(std::move(drawing)) {}

    QIconEngine* clone() const override { return new InkedIcon(name_, drawing_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        constexpr double disabledOpacity = 0.35;
        const QPalette::ColorRole role = mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::Text;
        const QString ink = QGuiApplication::palette().color(QPalette::Active, role).name();
        const int side = std::min(size.width(), size.height());
        const QString key = QStringLiteral("icon %1 %2 %3 %4").arg(name_, ink).arg(side).arg(mode);
        QPixmap drawn;
        if (side > 0 && !QPixmapCache::find(key, &drawn)) {
            drawn = QPixmap(side, side);
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            painter.setOpacity(mode == QIcon::Disabled ? disabledOpacity : 1);
            QSvgRenderer(QByteArray(drawing_).replace(inkInFiles, ink.toLatin1())).render(&painter);
            painter.end();
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

private:
    QString name_;
    QByteArray drawing_;
};

} // namespace

QIcon themedIcon(const QString& name) {
    const Result<QByteArray> drawing = readBytes(resourcePath("icons/" + name + ".svg"), megabyte);
    return drawing ? QIcon(new InkedIcon(name, *drawing)) : QIcon();
}

} // namespace corbel

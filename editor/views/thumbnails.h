// Small pictures of materials, loaded in the background the first time that each is asked for.
#pragma once

#include "document/editor.h"

#include <QHash>
#include <QImage>
#include <QThreadPool>

namespace corbel {

class Thumbnails : public QObject {
    Q_OBJECT

public:
    static constexpr int side = 128;

    explicit Thumbnails(Editor& editor);
    ~Thumbnails() override;

    /// Null until it has loaded.
    QImage image(const QString& material);
    /// Its mean colour. Grey until it has loaded.
    QColor colour(const QString& material);

Q_SIGNALS:
    void loaded();

private:
    struct Entry {
        QImage image;
        QColor colour = Qt::gray;
    };

    Entry entry(const QString& name);
    void forget();

    Editor& editor_;
    QHash<QString, Entry> entries_;
    int generation_ = 0;
    int requests_ = 0;
    QThreadPool pool_;
};

} // namespace corbel

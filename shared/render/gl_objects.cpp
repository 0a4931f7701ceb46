#include "render/gl_objects.h"

#include "core/text.h"

#include <QFile>

#include <numeric>

namespace corbel {

namespace {

/// OpenGL takes offsets into buffers as pointers.
const void* offset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr)
}

Result<QByteArray> shaderSource(const QStringList& folders, const QString& name) {
    for (const QString& folder : folders) {
        if (QFile file(folder + '/' + name); file.open(QIODevice::ReadOnly)) {
            return "#line 1\n" + file.readAll();
        }
    }
    return fail(Text::tr("The shader “%1” is missing from “%2”.").arg(name, folders.last()));
}

} // namespace

GlTexture::GlTexture(Gl& gl) : gl_(gl) {
    gl.glGenTextures(1, &id_);
    bind();
}

void GlTable::upload(std::vector<glm::vec4> entries) {
    constexpr int width = 1024;
    const int height = static_cast<int>(entries.size() / width) + 1;
    entries.resize(static_cast<std::size_t>(width) * height);
    texture_.bind();
    gl_.glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, width, height, 0, GL_RGBA, GL_FLOAT, entries.data());
    gl_.glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
}

GlMesh::GlMesh(Gl& gl, std::initializer_list<int> layout) : gl_(gl) {
    gl.glGenVertexArrays(1, &array_);
    gl.glGenBuffers(2, buffers_.data());
    gl.glBindVertexArray(array_);
    gl.glBindBuffer(GL_ARRAY_BUFFER, buffers_[0]);
    gl.glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers_[1]);
    const auto stride = static_cast<GLsizei>(std::reduce(layout.begin(), layout.end()) * sizeof(float));
    GLuint attribute = 0;
    std::size_t start = 0;
    for (const int floats : layout) {
        gl.glEnableVertexAttribArray(attribute);
        gl.glVertexAttribPointer(attribute++, floats, GL_FLOAT, GL_FALSE, stride, offset(start));
        start += floats * sizeof(float);
    }
}

GlMesh::~GlMesh() {
    gl_.glDeleteVertexArrays(1, &array_);
    gl_.glDeleteBuffers(2, buffers_.data());
}

void GlMesh::uploadBytes(std::span<const std::byte> vertices, std::span<const std::byte> indices) {
    indexed_ = !indices.empty();
    gl_.glBindVertexArray(array_);
    gl_.glBindBuffer(GL_ARRAY_BUFFER, buffers_[0]);
    gl_.glBufferData(GL_ARRAY_BUFFER, std::ssize(vertices), vertices.data(), GL_STATIC_DRAW);
    gl_.glBufferData(GL_ELEMENT_ARRAY_BUFFER, std::ssize(indices), indices.data(), GL_STATIC_DRAW);
}

void GlMesh::draw(int first, int count) const {
    gl_.glBindVertexArray(array_);
    if (indexed_) {
        gl_.glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_INT, offset(first * sizeof(std::uint32_t)));
    } else {
        gl_.glDrawArrays(GL_TRIANGLES, first, count);
    }
}

Result<GlProgram> GlProgram::load(Gl& gl, const QStringList& folders, const QString& vertex, const QString& fragment) {
    GlProgram result;
    result.gl_ = &gl;
    result.program_ = std::make_unique<QOpenGLShaderProgram>();
    const Result<QByteArray> common = shaderSource(folders, "common.glsl");
    CORBEL_TRY(common);
    for (const auto& [stage, name] :
         {std::pair<QOpenGLShader::ShaderType, QString>(QOpenGLShader::Vertex, vertex + ".vert.glsl"),
          {QOpenGLShader::Fragment, fragment + ".frag.glsl"}}) {
        const Result<QByteArray> source = shaderSource(folders, name);
        CORBEL_TRY(source);
        if (!result.program_->addShaderFromSourceCode(stage, "#version 330 core\n" + *common + *source)) {
            return fail(Text::tr("The shader “%1” does not compile: %2").arg(name, result.program_->log()));
        }
    }
    if (!result.program_->link()) {
        return fail(Text::tr("The shader “%1” does not link: %2").arg(fragment, result.program_->log()));
    }
    return result;
}

} // namespace corbel

"""Reading a PDF back."""

import io

import pypdf


def reader(content):
    return pypdf.PdfReader(io.BytesIO(content))


def text_of(content):
    return "\n".join(page.extract_text() for page in reader(content).pages)


def sizes(content):
    return {(round(page.mediabox.width), round(page.mediabox.height)) for page in reader(content).pages}

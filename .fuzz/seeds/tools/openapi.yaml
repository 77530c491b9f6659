paths:
  /orders:
    post:
      operationId: place
      requestBody: {content: {application/json: {schema: {$ref: '#/components/schemas/Order'}}}}
  /orders/{id}:
    parameters: [{name: id, in: path, schema: {type: string}}]
    get: {summary: One order.}
components:
  schemas:
    Order:
      required: [total]
      properties:
        total: {type: number, minimum: 0, exclusiveMinimum: true, nullable: true}
        parent: {$ref: '#/components/schemas/Order'}
